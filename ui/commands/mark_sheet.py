"""A class's marks: as a table, for a spreadsheet, or for an autograder."""

import json
import sys
import textwrap
from collections import Counter
from collections.abc import Sequence
from functools import partial

from mazegen.errors import counted, printable

from ..console import terminal_size
from ..tutor.marking.grades import Grade, Ruling
from ..tutor.shared.run_log import Check
from . import spreadsheet

WORDS = {Ruling.PASS: "pass", Ruling.FAIL: "FAIL", Ruling.REVIEW: "review", Ruling.NOT_MADE: "n/a"}
COLOURS = {Ruling.PASS: "green", Ruling.FAIL: "bold red", Ruling.REVIEW: "bold yellow"}


def print_json(grades: Sequence[Grade]) -> None:
    for grade in grades:
        checks = [{"name": check.value, "passed": ruling is Ruling.PASS, "message": message,
                   "verdict": "fail" if ruling is Ruling.NOT_MADE else ruling.value}
                  for check, ruling, message in grade.results]
        print(json.dumps({
            "file": grade.submission.path, "student": grade.submission.student,
            "passed": grade.ruling is Ruling.PASS, "verdict": grade.ruling.value,
            "score": round(grade.score, 4), "score_at_most": round(grade.score_at_most, 4),
            "message": grade.message, "checks": checks, "remarks": grade.remarks}))


def print_csv(grades: Sequence[Grade]) -> None:
    checks = _columns(grades)
    spreadsheet.print_csv([
        ["file", "passed", "score", *(check.value for check in checks), "message", "verdict",
         "score_at_most", "student"],
        *([printable(grade.submission.path), "yes" if grade.ruling is Ruling.PASS else "no",
           round(grade.score, 2), *_cells(grade, checks), grade.message, grade.ruling.value,
           round(grade.score_at_most, 2), printable(grade.submission.student)]
          for grade in grades)])


def print_table(grades: Sequence[Grade]) -> None:
    """Print a row for each file, with its message below on a terminal, or else at its end."""
    checks, width = _columns(grades), terminal_size()[0]
    heading, *lines = _table(grades, [check.value for check in checks],
                             [_cells(grade, checks) for grade in grades])
    if sys.stdout.isatty():
        if len(heading) > width:  # too narrow for a column for each check
            heading, *lines = _table(grades, ["checks"], [[_in_short(grade)] for grade in grades])
        _print_in_colour(heading, lines, grades, max(20, width))
    else:
        print(f"{heading}  message",
              *(f"{line}  {grade.message}" for line, grade in zip(lines, grades)), sep="\n")
    count = Counter(grade.ruling for grade in grades)
    to_review = f", {count[Ruling.REVIEW]} to review" if count[Ruling.REVIEW] else ""
    print(f"\n{counted(len(grades), 'file')}: {count[Ruling.PASS]} passed, "
          f"{count[Ruling.FAIL]} failed{to_review}")


def _table(grades: Sequence[Grade], headings: list[str], cells: list[list[str]]) -> list[str]:
    """Return the heading and the rows, in even columns."""
    scores = ["score", *map(_score, grades)]
    files = ["file", *(printable(grade.submission.path) for grade in grades)]
    rows = [[file, score.rjust(max(map(len, scores))), *rest]
            for file, score, rest in zip(files, scores, [headings, *cells])]
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  ".join(map(str.ljust, row, widths)) for row in rows]


def _score(grade: Grade) -> str:
    """Write a score as '92%', or as '60–100%' if a person may yet add to it."""
    if grade.score == grade.score_at_most:
        return f"{grade.score:.0%}"
    return f"{100 * grade.score:.0f}–{grade.score_at_most:.0%}"


def _print_in_colour(heading: str, lines: Sequence[str], grades: Sequence[Grade],
                     width: int) -> None:
    from rich.console import Console
    from rich.text import Text

    console = Console(soft_wrap=True)
    fill = partial(textwrap.fill, width=width, subsequent_indent="    ", break_on_hyphens=False)
    console.print(Text(fill(heading), "bold"))
    for line, grade in zip(lines, grades):
        cells = Text(fill(line))
        for ruling, style in COLOURS.items():
            cells.highlight_regex(rf"(?<=  ){WORDS[ruling]}\b", style)
        console.print(cells)
        had_task = {Check.ORDER, Check.EFFORT} & {*_columns([grade])}  # so a pass says enough
        if grade.ruling is not Ruling.PASS or grade.remarks or not had_task:
            console.print(Text(fill(grade.message, initial_indent="    "), "dim"))


def _in_short(grade: Grade) -> str:
    """Return the ruling with the checks that led to it, as in 'FAIL cheapest, order'."""
    names = [check.value for check, ruling, _ in grade.results if ruling is grade.ruling]
    if len(names) == len(grade.results) and grade.ruling is not Ruling.FAIL:
        return WORDS[grade.ruling]
    return f"{WORDS[grade.ruling]} {', '.join(names)}"


def _columns(grades: Sequence[Grade]) -> list[Check]:
    made = {result.check for grade in grades for result in grade.results}
    return [check for check in Check if check in made]


def _cells(grade: Grade, checks: Sequence[Check]) -> list[str]:
    words = {result.check: WORDS[result.ruling] for result in grade.results}
    return [words.get(check, "") for check in checks]
