"""What commands print for people to read. Rich is slow to load: import this late."""

import sys
from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from mazegen import Maze
from mazegen.analysis.rules import Report
from mazegen.engine import tables
from mazegen.errors import counted
from mazegen.worlds.world import World

from ..console import print_in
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
SOLVER_NOTE = ("The mean of the cells examined, the path's moves and its cost; then how often a "
               "path was found, had the fewest moves, and had the lowest cost.")

_WIDEST_BAR = 12


def show_report(name: str, maze: Maze, report: Report) -> None:
    """Print what `check` found. A pipe gets only ASCII."""
    if sys.stdout and not sys.stdout.isatty():
        print_in("ascii")
    kinds = [kind for kind, holds in (("perfect", report.perfect),
                                      ("fit for Pac-Man", report.pac_man)) if holds]
    if maze.lattice.tiling:
        kinds.insert(0, f"{maze.grid} grid")
    facts = ", ".join([f"{maze.width}x{maze.height}", *kinds, counted(report.loops, "loop"),
                       counted(report.dead_ends, "dead end"),
                       counted(report.closed, "closed cell")])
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
        console.print(_fitted(table, figures, console))
        console.print(note, style="dim", end=end)


def show_trace(title: str, world: World, table: tables.Table | None, result: str) -> None:
    """Print a table and its result. It lays out the rows itself, as Rich would take minutes."""
    console = _Console()
    console.print(title, style="bold")
    if table is not None:
        rows = [[[column.name] for column in table.columns],
                *(tables.written(world, table.columns, row) for row in table)]
        widths = [max(cell_len(" -> ".join(texts)) for texts in column) for column in zip(*rows)]
        text = Text("\n")
        for row in rows:
            for (*replaced, value), width in zip(row, widths):
                for old in replaced:
                    text.append(old, "dim strike").append(" -> ", "dim")
                text.append(value, "yellow" if row is rows[0] else None)
                text.append(" " * (width + 3 - cell_len(" -> ".join([*replaced, value]))))
            text.append("\n")
        console.print(text, soft_wrap=True)
    console.print(result)


class _Console(Console):
    """A console that never reads text as markup."""

    def __init__(self) -> None:
        super().__init__(markup=False, emoji=False, highlight=False)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # for `cli`, which ends quietly; Rich would exit with 1


def _fitted(rows: Comparison, figures: tuple[Figure, ...], console: Console) -> Table:
    """Return the table with the widest bars that fit."""
    roomy = console.options.update_width(10 * console.width)
    for bar_width in range(_WIDEST_BAR, -1, -1):
        table = Table(Column(no_wrap=True, overflow="fold"), box=None, pad_edge=False)
        for figure in figures:
            table.add_column(figure.heading, justify="left" if figure.colour else "right",
                             overflow="fold")
        for cells in zip(rows, *(_column(rows, figure, bar_width, console) for figure in figures)):
            table.add_row(*cells)
        if console.measure(table, options=roomy).maximum <= console.width:
            break
    return table


def _column(rows: Comparison, figure: Figure, bar_width: int, console: Console) -> Iterator[Text]:
    values = [row[figure.key] for row in rows.values()]
    digits = max(len(_number(value, figure)) for value in values)
    most = max(filter(None, values), default=1)
    for value in values:
        cell = Text(_number(value, figure).rjust(digits))
        if figure.colour and bar_width:
            cell.append(" " + _bar((value or 0) / most, bar_width, console), figure.colour)
        yield cell


def _bar(share: float, width: int, console: Console) -> str:
    is_plain = console.options.ascii_only or console.legacy_windows or not console.is_terminal
    whole, half = "=-" if is_plain else "━╸"
    wholes, halves = divmod(round(2 * share * width), 2)
    return whole * wholes + half * halves


def _number(value: float | None, figure: Figure) -> str:
    if value is None:
        return "-"
    for size, suffix in (1e6, "M"), (1e3, "k"):
        if value >= 10 * size:
            return f"{value / size:.0f}{suffix}"
    return f"{value:.1f}" if figure.key == "ms" and value < 100 else f"{value:.0f}{figure.unit}"
