"""A graph as an adjacency matrix, with names along the top, down the side, both or neither."""

from collections.abc import Sequence, Set
from itertools import dropwhile

from ..errors import MazeError, counted, quoted
from ..worlds.network import check_limits
from .columns import heading
from .fields import Row, are_numbers, as_float, is_number, number
from .graph_file import GraphFile
from .lines import fault

_INFINITE = {"inf", "+inf", "infinity", "∞"}
_BLANKS = {"", "-", *_INFINITE}


def recognises(rows: Sequence[Row]) -> bool:
    """Three columns of numbers are a list of edges, unless the diagonal says otherwise."""
    if any(heading(row.fields) for row in rows[:10]):
        return False
    names, body, has_side = _parts(rows)
    cells = [row.fields[has_side:] for row in body]
    size = len(names) or max(map(len, cells), default=0)
    fitting = sum(all(map(_is_cell, row)) for row in cells)
    if size < 2 or len(cells) < 2 or 2 * fitting <= len(cells):
        return False
    if names and has_side:
        return size > 3 or 2 * sum(row.fields[0] in names for row in body) >= len(body)
    diagonal = [row[index] for index, row in enumerate(cells) if index < len(row)]
    is_hollow = all(_is_cell(cell) and not cell.lower().strip("0.,") or cell.lower() in {
        *_BLANKS, "-1"} for cell in diagonal)
    if size + has_side > 3:
        return size == len(cells) or is_hollow
    return size == len(cells) == len(diagonal) and is_hollow


def worded_at_the_end(rows: Sequence[Row]) -> list[Row]:
    """If it would be a matrix but for a last column of names or notes, the rows that have one."""
    worded = [row for row in rows if len(row.fields) >= max(4, len(rows))
              and not _is_cell(row.fields[-1]) and all(map(_is_cell, row.fields[1:-1]))]
    return worded if 2 * len(worded) >= len(rows) > 2 else []


def has_names(rows: Sequence[Row]) -> bool:
    names, body, has_side = _parts(rows)
    return bool(names) or has_side and not any(_is_cell(row.fields[0]) for row in body)


def parse(rows: Sequence[Row], directed: bool) -> GraphFile:
    for row in worded_at_the_end(rows):
        raise fault(row.number, f"{quoted(row.fields[-1])} follows the weights; a matrix has its "
                    "names in the first column, and no other text, so move or remove that column")
    names, body, has_side = _parts(rows)
    side = [row.fields[0] if has_side else str(index) for index, row in enumerate(body)]
    side = side if has_side else names or side
    names = names or side
    if len(body) != len(names):
        raise MazeError(f"the matrix has {counted(len(names), 'column')} but "
                        f"{counted(len(body), 'row')}; it must be square")
    weights: dict[tuple[str, str], tuple[int, float]] = {}
    waiting = set(names)
    place = {name: has_side + column for column, name in enumerate(names)}
    no_edge = _no_edge({cell for name, row in zip(side, body) if name in place for cell in {
        *row.fields[has_side:place[name]], *row.fields[place[name] + 1:]}})
    nothing = "0" if 0 in no_edge else ""  # which is most of a large matrix
    for name, row in zip(side, body):
        cells = row.fields[has_side:]
        try:
            if not name or name not in waiting:
                raise MazeError(f"{quoted(name)} must name one row and one column")
            if len(cells) > len(names) or row.width - has_side < len(names):
                raise MazeError(f"a row needs {len(names):,} weights, and this one has "
                                f"{row.width - has_side:,}")
            waiting.remove(name)
            weights.update({(name, other): (row.number, weight) for other, cell in zip(names, cells)
                            if cell != nothing and cell.lower() not in _BLANKS
                            and (weight := number(cell)) not in (
                                (0, -1) if other == name else no_edge)})
            check_limits(0, len(weights) // 2)
        except MazeError as error:
            raise fault(row.number, error) from None
    one_way = next((pair for pair, (_, weight) in weights.items()
                    if weights.get(pair[::-1], (0, 0))[1] != weight), None)
    graph = GraphFile(directed or bool(one_way))
    for name in names:
        graph.add_vertex(name)
    for (a, b), (line, weight) in weights.items():
        if graph.directed or a <= b:
            graph.add_edge(line, a, b, weight)
    if not has_side and body[0] is rows[0]:
        graph.notices.append("the numbers are read as a matrix, with its vertices named from 0")
    if one_way and not directed:
        graph.notices.append("the matrix is not symmetric, as between %s and %s, so the graph is "
                             "directed" % tuple(map(quoted, one_way)))
    return graph


def _no_edge(cells: Set[str]) -> tuple[int, ...]:
    """From those off the diagonal. Beside infinity, 0 and -1 are weights, and so is -1 among
    other negatives."""
    if not _INFINITE.isdisjoint(map(str.lower, cells)):
        return ()
    has_negatives = any(as_float(cell) not in (0, -1)
                        for cell in cells if cell.startswith(("-", "−")) and is_number(cell))
    return (0,) if has_negatives else (0, -1)


def _parts(rows: Sequence[Row]) -> tuple[list[str], Sequence[Row], bool]:
    """The names along the top, the rows of weights, and whether each of those starts with one."""
    widest = max((len(row.fields) for row in rows), default=0)
    rows = list(dropwhile(lambda row: len(row.fields) == 1 or len(row.fields) < widest - 1 and (
        not all(map(_is_cell, row.fields[1:]))), rows))  # titles, or a count
    if len(rows) < 2:
        return [], rows, False
    top, body = rows[0].fields, rows[1:]
    side = [row.fields[0] for row in body]
    if not any(map(_is_cell, top[1:])) or not are_numbers(top[:1]) and top[1:] == side:
        has_side = top[1:] == side or not all(map(_is_cell, side))
        has_corner = has_side and (not top[0] or len(top) >= max(row.width for row in body) or (
            len(top) > len(body) and top[0] not in side))
        spelled = {name.casefold(): name for name in set(side) - set(top) if has_side}
        return [spelled.get(name.casefold(), name) for name in top[has_corner:]], body, has_side
    return [], rows, not _is_cell(top[0])


def _is_cell(field: str) -> bool:
    return is_number(field) or field.lower() in _BLANKS
