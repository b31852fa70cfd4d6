"""A class's marks: as a table, for a spreadsheet, or for an autograder."""

import json
import sys
import textwrap
from collections.abc import Sequence
from functools import partial

from mazegen.errors import counted, printable

from ..console import terminal_size
from ..tutor.marking import Marks
from ..tutor.tasks import Check
from . import spreadsheet

PASS, FAIL, NOT_MADE = "pass", "FAIL", "n/a"


def print_json(marks: Sequence[Marks]) -> None:
    for row in marks:
        checks = [{"name": result.check.value, "passed": result.passed, "message": result.message}
                  for result in row.results]
        print(json.dumps({"file": row.file, "passed": row.passed, "score": round(row.score, 4),
                          "message": row.message, "checks": checks, "remarks": row.remarks}))


def print_csv(marks: Sequence[Marks]) -> None:
    checks = _columns(marks)
    spreadsheet.print_csv([
        ["file", "passed", "score", *(check.value for check in checks), "message"],
        *([printable(row.file), "yes" if row.passed else "no", round(row.score, 2),
           *_cells(row, checks), row.message] for row in marks)])


def print_table(marks: Sequence[Marks]) -> None:
    """On a terminal each message is wrapped below its row; in a file it ends the row, for grep."""
    checks, width = _columns(marks), terminal_size()[0]
    heading, *lines = _table(marks, [check.value for check in checks],
                             [_cells(row, checks) for row in marks])
    if sys.stdout.isatty():
        if len(heading) > width:  # too narrow for a column for each check
            heading, *lines = _table(marks, ["checks"], [[_failed(row)] for row in marks])
        _print_in_colour(heading, lines, marks, max(20, width))
    else:
        print(f"{heading}  message", *(f"{line}  {row.message}" for line, row in zip(lines, marks)),
              sep="\n")
    passed = sum(row.passed for row in marks)
    print(f"\n{counted(len(marks), 'file')}: {passed} passed, {len(marks) - passed} failed")


def _table(marks: Sequence[Marks], headings: list[str], cells: list[list[str]]) -> list[str]:
    rows = [["file", "score", *headings],
            *([printable(row.file), f"{row.score:.0%}".rjust(5), *rest]
              for row, rest in zip(marks, cells))]
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  ".join(map(str.ljust, row, widths)) for row in rows]


def _print_in_colour(heading: str, lines: Sequence[str], marks: Sequence[Marks],
                     width: int) -> None:
    from rich.console import Console
    from rich.text import Text

    console = Console(soft_wrap=True)
    fill = partial(textwrap.fill, width=width, subsequent_indent="    ", break_on_hyphens=False)
    console.print(Text(fill(heading), "bold"))
    for line, row in zip(lines, marks):
        cells = Text(fill(line))
        for word, style in (PASS, "green"), (FAIL, "bold red"):
            cells.highlight_regex(rf"(?<=  ){word}\b", style)
        console.print(cells)
        had_task = {Check.ORDER, Check.EFFORT} & {*_columns([row])}  # so a pass says enough
        if not row.passed or row.remarks or not had_task:
            console.print(Text(fill(row.message, initial_indent="    "), "dim"))


def _failed(row: Marks) -> str:
    names = [result.check.value for result in row.results if result.made and not result.passed]
    return f"{FAIL} {', '.join(names)}" if names else PASS


def _columns(marks: Sequence[Marks]) -> list[Check]:
    made = {result.check for row in marks for result in row.results}
    return [check for check in Check if check in made]


def _cells(row: Marks, checks: Sequence[Check]) -> list[str]:
    words = {result.check: PASS if result.passed else FAIL if result.made else NOT_MADE
             for result in row.results}
    return [words.get(check, "") for check in checks]
