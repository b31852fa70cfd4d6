"""What `check` and `stats` print for people to read. Rich is slow to load: import this late."""

import sys
from io import TextIOWrapper
from typing import NamedTuple

from rich.console import Console, RenderableType
from rich.table import Column, Table
from rich.text import Text

from mazegen import Maze
from mazegen.errors import counted
from mazegen.rules import Report

from .comparison import Comparison


class Figure(NamedTuple):
    key: str
    heading: str
    colour: str = ""  # of its bar, if it has one
    unit: str = ""


GENERATOR_FIGURES = (
    Figure("dead_ends", "dead ends", "red"), Figure("junctions", "junctions", "yellow"),
    Figure("straight", "straight", "green"), Figure("solution", "solution", "cyan"),
    Figure("bias", "bias", "magenta"), Figure("steps", "steps"), Figure("ms", "ms"))
GENERATOR_NOTE = ("The first four are percentages of the cells. Bias is near 0 if cells face "
                  "every way equally often, and 100 if all face one way.")
SOLVER_FIGURES = (
    Figure("expanded", "expanded", "red"), Figure("length", "length", "cyan"),
    Figure("cost", "cost", "yellow"), Figure("solved", "solved", unit="%"),
    Figure("shortest", "shortest", unit="%"), Figure("cheapest", "cheapest", unit="%"))
SOLVER_NOTE = ("The mean of the cells examined, the path's steps and its cost; then how often a "
               "path was found, had the fewest steps, and had the lowest cost.")

_GAP = 2
_WIDEST_BAR = 16


def show_report(name: str, maze: Maze, report: Report) -> None:
    kinds = [kind for kind, holds in (("perfect", report.perfect),
                                      ("fit for Pac-Man", report.pac_man)) if holds]
    facts = ", ".join([f"{maze.width}x{maze.height}", *kinds, counted(report.loops, "loop"),
                       counted(report.dead_ends, "dead end")])
    verdict = ("valid", "green") if report.valid else ("faulty", "red")
    console = _Console()
    console.print(Text.assemble((name, "bold"), ": ", verdict, f" ({facts})"), soft_wrap=True)
    for problem in report.problems:
        code = Text(f"  {problem.code:16}", "yellow")
        if console.is_terminal:
            line = Table.grid(Column(no_wrap=True), Column(overflow="fold"))
            line.add_row(code, problem.message)
            console.print(line)
        else:  # a line for each problem, for grep
            console.print(code + problem.message, soft_wrap=True)


def show_comparisons(generators: Comparison, made: str, solvers: Comparison, solved: str) -> None:
    console = _Console()
    for kind, sample, table, figures, note, end in (
            ("Generators", made, generators, GENERATOR_FIGURES, GENERATOR_NOTE, "\n\n"),
            ("Solvers", solved, solvers, SOLVER_FIGURES, SOLVER_NOTE, "\n")):
        console.print(Text.assemble((kind, "bold"), f": {sample}"))
        console.print(_table(table, figures, console))
        console.print(note, style="dim", end=end)


class _Console(Console):
    """It never reads text as markup, and sends a pipe only ASCII."""

    def __init__(self) -> None:
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(encoding=sys.stdout.encoding if sys.stdout.isatty() else "ascii",
                                   errors="backslashreplace")
        super().__init__(markup=False, emoji=False, highlight=False)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # for `cli`, which ends quietly; Rich would exit with 1


def _table(rows: Comparison, figures: tuple[Figure, ...], console: Console) -> Table:
    """The bars share the width that the names and the numbers leave."""
    numbers = {figure: [_number(row[figure.key], figure) for row in rows.values()]
               for figure in figures}
    digits = {figure: max(map(len, texts)) for figure, texts in numbers.items()}
    barred = [figure for figure in figures if figure.colour]
    taken = max(map(len, rows)) + sum(
        _GAP + (digits[figure] + 1 if figure.colour else max(digits[figure], len(figure.heading)))
        for figure in figures)
    bar_width = max(1, min(_WIDEST_BAR, (console.width - taken) // len(barred)))

    table = Table("", *(Column(figure.heading, justify="left" if figure.colour else "right")
                        for figure in figures), box=None, pad_edge=False)
    for place, (name, row) in enumerate(rows.items()):
        cells: list[RenderableType] = [name]
        for figure in figures:
            cell = Text(numbers[figure][place].rjust(digits[figure]))
            if figure.colour:
                most = max(other[figure.key] or 0 for other in rows.values())
                bar = _bar((row[figure.key] or 0) / (most or 1), bar_width, console)
                cell = Text.assemble(cell, " ", (bar, figure.colour))
            cells.append(cell)
        table.add_row(*cells)
    return table


def _bar(share: float, width: int, console: Console) -> str:
    whole, half = "=-" if console.options.ascii_only or console.legacy_windows else "━╸"
    wholes, halves = divmod(round(2 * share * width), 2)
    return (whole * wholes + half * halves).ljust(width)


def _number(value: float | None, figure: Figure) -> str:
    if value is None:
        return "-"
    for size, suffix in (1e6, "M"), (1e3, "k"):
        if value >= 10 * size:
            return f"{value / size:.0f}{suffix}"
    return f"{value:.1f}" if figure.key == "ms" and value < 100 else f"{value:.0f}{figure.unit}"
