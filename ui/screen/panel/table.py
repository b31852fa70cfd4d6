"""The trace table, with the values that were replaced still in sight."""

from collections.abc import Iterator, Sequence
from itertools import compress
from math import ceil

from mazegen.engine.steps import Event
from mazegen.engine.tables import NOWHERE, Column, Kind, Table, written
from mazegen.worlds.world import World

from ..canvas import Line, Span, abridged, line_width, text_width
from ..look import Look
from .room import allot, evenly, label

USUAL_ROWS = 10
READABLE, ROOMY = 6, 11  # the width of a name, and of a column

_SHORT = {"distance": "dist", "previous": "prev", "weight": "wt", "discovered": "disc",
          "finished": "fin"}
_NAMES = Kind.VERTEX, Kind.EDGE
_MARGIN = -1  # it asks for its width as if it were a column

Entry = Sequence[str]  # one column of one row: what it has held, oldest first


def table_height(world: World, table: Table) -> int:
    """Return the rows that a table wants, heading included. One that grows gets them at once."""
    return 1 + (len(table) if table.by_name else USUAL_ROWS)


def table_lines(look: Look, width: int, height: int, world: World, table: Table,
                event: Event | None, path: Sequence[int] = (),
                turns: int | None = None) -> list[Line]:
    """Return one page of the table: that of the latest change, or so many `turns` after it.

    The change is highlighted if `event` made it. With `turns` None, no key for turning is offered.
    If a graph's vertices do not all fit, those of its `path` come first.
    """
    scrolls = len(table) >= height > 2
    page = max(1, height - 2 if scrolls else height - 1)
    path_first = bool(path) and scrolls and table.by_name
    order: Sequence[int] = range(len(table))
    if path_first:
        order = list(dict.fromkeys([*path, *order]))
    home, pages = 0 if path_first else max(0, table.latest) // page, ceil(len(table) / page)
    first = max(0, min((home + (turns or 0)) % max(1, pages) * page, len(table) - page))
    shown = [column.name not in table.idle_columns() for column in table.columns]
    columns = list(compress(table.columns, shown))
    rows = {number: table[number] for number in order[first:first + page]}
    entries = [[_spelt(look, kind, entry) for (_, kind), entry
                in zip(columns, compress(written(world, table.columns, row), shown))]
               for row in rows.values()]
    sizes = allot(width - 1, _width_requests(columns, entries))
    widths = [sizes[place] for place in range(len(columns))]
    margin = " " * sizes[_MARGIN]

    def aligned(texts: Sequence[list[Span]]) -> list[Span]:
        """Align the first column left and the rest right, so that digits line up."""
        line: list[Span] = []
        for spans, room in zip(texts, widths):
            gap = " " * (room - sum(text_width(text) for text, _ in spans)), look.text
            line += [gap, *spans] if line else [(f" {margin}", look.text), *spans, gap]
        return line

    lines: list[Line] = [aligned([
        [(name if len(name) + _gap(place) <= widths[place] else _SHORT.get(name, name),
          look.accent)] for place, (name, _) in enumerate(columns)])]
    for (number, row), texts in zip(rows.items(), entries):
        for place, ((_, kind), value) in enumerate(zip(columns, compress(row.values, shown))):
            if kind in _NAMES and value not in (None, NOWHERE):
                texts[place][-1] = label(world, value if kind is Kind.EDGE else [value],
                                         widths[place] - _gap(place))
        line = aligned([_entry(look, entry, widths[place] - _gap(place))
                        for place, entry in enumerate(texts)])
        if event and number == table.latest and event is table.cause:
            line = [(f"▶{margin}", look.selected), *((text, look.selected) for text, _ in line[1:])]
        lines.append(line)
    if scrolls:
        above = table.forgotten + first
        where = (f" {margin}{'path first,' if path_first else 'rows'} {above + 1:,}-"
                 f"{above + len(rows):,} of {table.forgotten + len(table):,}")
        with_key = [(where, look.dim), ("  Tab", look.accent), (" more", look.dim)]
        offers_key = turns is not None and line_width(with_key) <= width
        lines.append(with_key if offers_key else with_key[:1])
    return lines


def _spelt(look: Look, kind: Kind, entry: Entry) -> list[str]:
    """Spell infinity as the graph does, and set a minus sign clear of the arrow before it."""
    if kind in _NAMES:
        return list(entry)
    return [look.infinity if text == "inf" else
            f" {text}" if place and text.startswith("-") else text
            for place, text in enumerate(entry)]


def _entry(look: Look, entry: Entry, width: int) -> list[Span]:
    """Return an entry's value, after as many of its earlier values as fit."""
    *old, value = entry
    while old and _width([*old, value]) > width:
        del old[0]
    value = value if old else value.lstrip()
    return [*((f"{text}→", look.dim) for text in old),
            (abridged(value, width), look.dim if value in (look.infinity, "-") else look.text)]


def _width_requests(columns: Sequence[Column],
                    rows: Sequence[Sequence[Entry]]) -> Iterator[tuple[int, int]]:
    """Yield requests for each column's width, gap included, with what matters most first."""
    def need(place: int, values: int) -> int:
        """Return the width for so many of a column's latest values, or with 0 for all."""
        return _gap(place) + max((_width(row[place][-values:]) for row in rows), default=0)

    places = range(len(columns))
    names = {place: need(place, 1) for place in places if columns[place].kind in _NAMES}
    figures = [place for place in places if place not in names]
    yield from ((place, _gap(place) + len(_SHORT.get(name, name)))
                for place, (name, _) in enumerate(columns))
    yield from evenly({place: need(place, 1) for place in figures})
    yield from evenly({place: min(size, READABLE) for place, size in names.items()})
    yield from ((place, need(place, 2)) for place in figures)
    yield from evenly(names)
    for values in 2, 3, 0:
        yield from ((place, need(place, values)) for place in [*figures, *names])
    yield _MARGIN, 1
    yield from ((place, len(columns[place].name) + 2 * _gap(place)) for place in places)
    yield from evenly(dict.fromkeys(places[1:], ROOMY))


def _gap(place: int) -> int:
    """Return the width of the space before a column."""
    return 1 if place else 0


def _width(entry: Entry) -> int:
    return sum(map(text_width, entry)) + len(entry) - 1
