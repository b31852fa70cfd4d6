"""A graph as a Python or JSON literal: a dict, a list of edges or a matrix. It is never run."""

import re
import warnings
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from typing import Any

from ...errors import Ambiguous, MazeError, quoted
from ..hints import Hints
from ..lines import Line, fault, numbered
from . import adjacency, attributes, sections, tables
from .adjacency import NeighbourList
from .attributes import RawEdge, cell
from .columns import heading, heads_edges
from .fields import FieldRow, are_numbers, is_number
from .graph_file import GraphFile
from .preamble import add_counted, counted_names, said_direction

MOST_CHARACTERS = 2_000_000  # of Python, whose syntax tree takes 200 times the memory of its text

_CONSTANT = (r"([A-Za-z_]\w*)[ \t]*=[ \t]*"  # as in `start = 'A'` and `INF = 10 ** 9`
             r"""('[^'\n]*'|"[^"\n]*"|float\([^()\n]*\)|[-\w.]+(?: ?\*\* ?[0-9]+)?)""")
_SETTING = rf"(?:(?:import|from [\w.]+ import) [\w., *]+|{_CONSTANT});?[ \t]*(?:#[^\n]*)?$"
_COMMENTS = r"(?:\s*(?:#|//)[^\n]*\n){0,200}\s*"
_START = re.compile(  # with a name, as in `graph: dict =`, and a call, as in `np.array(`
    rf"{_COMMENTS}(?:\w[\w .:,\[\]]{{0,60}}=\s*)?(?P<call>[A-Za-z][\w.]{{0,30}}\(\s*(?=[\[{{]))?"
    r"(?=[\[({])(?!\[[A-Za-z][\w ]*\])")  # but `[edges]` starts a section
_CODE_AFTER = re.compile(r"[\])}];?[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*([A-Za-z_].*)")
_WORD = re.compile(r"""'[^'\n]*'|"[^"\n]*"|[A-Za-z_][\w.]*""")
_NUMPY_NUMBER = re.compile(r"\bnp\.(?:float|int)[0-9]+\(([^()]{1,40})\)")
_INFINITY = re.compile(r"""float\(["'](?i:inf|infinity)["']\)|\b(?:(?:math|np|numpy)\.inf|"""
                       r"sys\.maxsize)\b")
_PRINTED_ROW = re.compile(r"[\[{]((?:[-+0-9.,\seE]|inf|INF|Infinity|None|null)*)[\]}]")
_EDGE_AND_DICT = re.compile(r"(\([^()]*\)|\S+)\s+(\([^()]*\)|\S+)\s+(\{.*\})\s*")
_KEY_OR_NUMBER = re.compile(r"\{\s*[^{}\n]+:|\[[^\[\]#\n]*[2-9][^\[\]\n]*\]\s*[,\]]")
_COLLECTIONS = list, tuple, set


def resembles(text: str) -> bool:
    """Tell whether the text starts as a literal does, or is networkx's `A B {'weight': 4}`."""
    if _has_dicts(text):
        return True
    text, constants = _without_settings(text)
    if not (start := _START.match(text)):
        return False
    if constants and not re.match(r"\{|\[\s*[\[({#]", text[start.end():]):
        return False  # a config's `ENTRY=(0,0)`
    # `(a) (b) 4` and `[1] [2]` are edges between names with brackets.
    return not re.match(r"[\[({][^\[({\n]*?[\])}][ \t]*[^\s,;#)]", text[start.end():][:1000])


def is_sure(text: str) -> bool:
    """Tell whether it is a literal that cannot be a map's 0 and 1: it has a dict, or a 2."""
    return resembles(text) and (_has_dicts(text) or bool(_KEY_OR_NUMBER.search(text[:1000])))


def parse(text: str, hints: Hints) -> GraphFile:
    text = _INFINITY.sub("inf", _NUMPY_NUMBER.sub(r"\1", text))
    if hints.directed is None:
        hints = hints._replace(directed=said_direction(numbered(text)))
    if _has_dicts(text):
        return _edges_with_dicts(text, hints)
    text, constants = _without_settings(text)
    used = set(_WORD.findall(text)) if constants else set()
    if not used.isdisjoint(constants):
        text = _WORD.sub(lambda word: constants.get(word[0], word[0]), text)
    graph = _from_text(text, hints)
    for name, value in constants.items():
        if name not in used:
            _apply(name, value.strip("'\""), graph)
    return graph


def _without_settings(text: str) -> tuple[str, dict[str, str]]:
    """Return the text with its imports and constants as empty lines, and those constants."""
    pattern = re.compile(f"^{_SETTING}", re.MULTILINE)
    constants = {name: "inf" if name.lower() in ("inf", "infinity") else value
                 for name, value in pattern.findall(text) if name}
    return pattern.sub("", text), constants


def _apply(name: str, value: str, graph: GraphFile) -> None:
    """Take a constant as the start, the goal or the count of vertices, or else give notice."""
    if name.lower() in ("start", "source", "src"):
        graph.start = value
    elif name.lower() in ("goal", "target", "end"):
        graph.goal = value
    elif name in ("n", "N", "V") and re.fullmatch("[0-9]{1,9}", value):
        add_counted(graph, int(value))
    else:
        graph.notices.append(f"{quoted(name)} is not used")


def _from_text(text: str, hints: Hints) -> GraphFile:
    if not (start := _START.match(text)):
        raise MazeError("it is not a Python or JSON literal")
    if code := _CODE_AFTER.search(text, start.end()):
        raise fault(text.count("\n", 0, code.start(1)) + 1, f"{quoted(code[1])} follows the first "
                    "list or dict; keep only the graph, and constants such as `start = 'A'`")
    body = text[start.end():].rstrip().removesuffix(";")
    if start["call"]:
        if "DiGraph" in start["call"] and hints.directed is None:
            hints = hints._replace(directed=True)
        body = re.sub(r"(?:, ?dtype=\w+)?\)$", "", body)
    first_line = text.count("\n", 0, start.end()) + 1
    if rows := _printed_rows(body, first_line):
        return _rows_of_numbers(rows, hints)
    value = evaluate(re.sub(r"\)(?=[ \t]*\n\s*\()", "),", body), first_line)  # a tuple a line
    if isinstance(value, dict):
        return _from_dict(value, hints)
    if not isinstance(value, _COLLECTIONS):
        raise fault(first_line, f"{quoted(value)} is neither a dict nor a list of edges")
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        raise fault(first_line, "a list of words is not a graph; write each edge as in ('A', 'B')")
    return _from_list(list(value), hints)


def evaluate(text: str, first_line: int = 1) -> Any:
    """Return the value of a JSON or Python literal. A dict may not have a key twice."""
    import ast  # late, like json, since most files need neither
    import json

    try:
        return json.loads(text, object_pairs_hook=_dict_of)
    except MazeError:
        raise
    except (ValueError, RecursionError):
        pass
    if len(text) > MOST_CHARACTERS:
        raise MazeError(f"a Python literal holds up to {MOST_CHARACTERS:,} characters; write a "
                        "larger graph as JSON, or as a list of edges")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of odd escapes and the like
            tree = ast.parse(f"({text}\n)", mode="eval")  # brackets let a bare list span lines
        value = ast.literal_eval(tree)
        for node in ast.walk(tree) if isinstance(value, dict) else ():
            if isinstance(node, ast.Dict):
                _dict_of([(ast.literal_eval(key), None) for key in node.keys if key])
    except MazeError:
        raise
    except SyntaxError as error:
        line = first_line + min(error.lineno or 1, text.count("\n") + 1) - 1
        raise fault(line, f"this is not a Python or JSON literal: {error.msg}") from None
    except (ValueError, TypeError, RecursionError, MemoryError) as error:
        where = re.search(r"on line ([0-9]+)", str(error))
        raise fault(first_line + int(where[1]) - 1 if where else 0, "a literal holds only numbers, "
                    "names in quotes, lists, tuples and dicts") from None
    return value


def _dict_of(pairs: Sequence[tuple[Any, Any]]) -> dict[Any, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise MazeError(f"a dict has the key {quoted(key)} twice; keep one")
    return found


def _content(text: str) -> list[Line]:
    return [(number, line.strip()) for number, line in numbered(text)
            if line.strip() and not line.lstrip().startswith("#")]


def _has_dicts(text: str) -> bool:
    """Tell whether the first line is two names and a dict."""
    return any(_EDGE_AND_DICT.fullmatch(line) and not re.search(r"[=:\[{]", line.partition(" {")[0])
               for _, line in _content(text[:4000])[:1])


def _edges_with_dicts(text: str, hints: Hints) -> GraphFile:
    """Read networkx's lines, such as `A B {'weight': 4}`."""
    edges, seen = [], dict[str, Any]()
    for number, line in _content(text):
        found = _EDGE_AND_DICT.fullmatch(line)
        if found and found[3] not in seen:
            seen[found[3]] = evaluate(found[3].replace("'", '"') if '"' not in line else found[3],
                                      number)
        if not found or not isinstance(seen[found[3]], dict):
            raise fault(number, f"{quoted(line)} is not two names and a dict of attributes")
        edges.append(RawEdge(number, found[1], found[2], seen[found[3]]))
    return _from_edges(edges, hints)


def _from_edges(edges: Sequence[RawEdge], hints: Hints) -> GraphFile:
    graph = GraphFile(hints)
    attributes.add_edges(graph, edges)
    graph.check_direction()
    return graph


def _printed_rows(text: str, line: int) -> list[FieldRow]:
    """Return the rows of `[[0. 4.] [4. 0.]]`, with or without commas, or none if it is not that."""
    text = re.sub(r"(?:#|//)[^\n]*", "", text)
    if "".join(_PRINTED_ROW.sub("", text).replace(",", " ").split()) not in ("[]", "{}"):
        return []
    rows, position = [], 0
    for found in _PRINTED_ROW.finditer(text):
        line += text.count("\n", position, found.start())
        position, fields = found.start(), found[1].replace(",", " ").split()
        rows.append(FieldRow(line, fields, len(fields)))
    return rows


def _rows_of_numbers(rows: Sequence[FieldRow], hints: Hints) -> GraphFile:
    """Read them as a matrix, as edges, or as the neighbours of vertex 0, of vertex 1 and so on."""
    widths, indexes = {row.width for row in rows}, set(map(str, range(len(rows))))
    is_asked = hints.format == "adjacency"
    if is_asked or hints.format in (None, "graph") and all(
            indexes.issuperset(row.fields) and len(set(row.fields)) == row.width for row in rows):
        graph = GraphFile(hints)
        adjacency.fill(graph, [
            NeighbourList(row.number, str(index), [(name, "") for name in row.fields])
            for index, row in enumerate(rows)])
        if is_asked or not widths <= {2, 3} and len(widths) > 1:
            return graph
        if len(widths) > 1 or not (graph.says_directed or graph.has_loop):
            raise Ambiguous("its rows can be read in two ways",
                            [tables.AS_ADJACENCY, tables.AS_EDGES])
    for row in rows:
        if not row.fields:
            raise Ambiguous(f"line {row.number}: a row is empty", [tables.AS_ADJACENCY])
    return tables.parse(rows, hints, sections.parse_edges)


def _from_list(items: list[Any], hints: Hints) -> GraphFile:
    """Read a list of edges, of each vertex's neighbours, or of a matrix's rows."""
    if items and not any(isinstance(item, (*_COLLECTIONS, dict)) for item in items):
        items = [items]  # one edge, as in `(0, 1)`
    if items and all(isinstance(item, dict) for item in items):
        return _from_edges(list(map(_raw_edge, items)), hints)
    for item in items:
        if not isinstance(item, _COLLECTIONS):
            raise MazeError(f"{quoted(item)} is not an edge; write (a, b) or (a, b, weight)")
    if hints.format == "adjacency" or all(
            isinstance(item, list) and all(isinstance(pair, (list, tuple)) for pair in item)
            for item in items):
        return _from_dict(dict(enumerate(items)), hints)  # as in `[[(1, 4)], [(0, 4)]]`
    lines = list(map(list, items))
    if all(len(line) == 3 and isinstance(line[2], dict) for line in lines):
        return _from_edges([RawEdge(0, _name(a), _name(b), data) for a, b, data in lines], hints)
    rows = [FieldRow(0, [*map(_name, line[:2]), *map(cell, line[2:])], len(line))
            for line in lines if line]
    if len(rows) < len(lines):
        raise MazeError("an edge is empty; write (a, b) or (a, b, weight)")
    if {row.width for row in rows} == {3} and _is_weight_first(
            [row.fields[0] for row in rows], [row.fields[1] for row in rows],
            [row.fields[2] for row in rows], hints, 3):
        graph = sections.parse_edges([row._replace(fields=[*row.fields[1:], row.fields[0]])
                                      for row in rows], hints._replace(weight_column=None))
        graph.weights_from = "column 1"
        return graph
    is_edges = hints.format != "matrix" and {row.width for row in rows} <= {2, 3}
    return tables.parse(rows, hints._replace(format="edges") if is_edges else hints,
                        sections.parse_edges)


def _is_weight_first(firsts: Sequence[str], names: Sequence[str], lasts: Sequence[str],
                     hints: Hints, width: int) -> bool:
    """Tell whether tuples are written as for a heap, with the weight first. Ask if they may be.

    `names` are sure to be vertices. Numbered vertices seldom leave gaps, whereas weights do.
    """
    if not firsts or not are_numbers(firsts):
        return False
    if hints.weight_column == "1" or not any(map(is_number, [*names, *lasts])):
        return True
    fits_better = _gaps({*names, *lasts}) == 0 < _gaps({*names, *firsts}) or (
        width == 2 and set(lasts) <= set(names) and not set(firsts) <= set(names))
    if fits_better and hints.weight_column is None:
        raise Ambiguous("a tuple's weight can be its first number or its last",
                        [(f"weights that come {place}", {"weight_column": str(column)})
                         for place, column in (("first", 1), ("last", width))])
    return False


def _gaps(names: Set[str]) -> int:
    """Count the names that are not among the first whole numbers, from 0 or from 1."""
    return len(names - set(counted_names(len(names), names)))


def _raw_edge(item: Mapping[Any, Any]) -> RawEdge:
    """Read an edge such as `{"from": "A", "to": "B", "km": 4}`."""
    keys = list(item)
    roles = heading(list(map(str, keys)))
    if not roles or not heads_edges(roles):
        raise MazeError(f"{quoted(item)} is not an edge; give it a `from` and a `to`")
    ends = keys[roles["from"]], keys[roles["to"]]
    return RawEdge(0, _name(item[ends[0]]), _name(item[ends[1]]),
                   {key: value for key, value in item.items() if key not in ends})


def _from_dict(lists: Mapping[Any, Any], hints: Hints) -> GraphFile:
    """Read a dict from each vertex to its neighbours, or from each pair of them to a weight."""
    if "edges" in lists or "links" in lists:
        raise MazeError('beside "edges", write "nodes" as in [{"id": "A"}], and each edge as in '
                        '{"source": "A", "target": "B"}; or keep only the list of edges')
    if lists and all(isinstance(key, tuple) and len(key) == 2
                     and not isinstance(value, _COLLECTIONS + (dict,))
                     for key, value in lists.items()):
        return _from_list([(*key, value) for key, value in lists.items()], hints)
    graph = GraphFile(hints)
    arcs = {key: _arcs(key, value) for key, value in lists.items()}
    tuples = [pair for key in lists if not isinstance(lists[key], dict) for pair in arcs[key]]
    if tuples and all(isinstance(last, (str, int, float)) for _, last in tuples):
        firsts, lasts = (list(map(cell, column)) for column in zip(*tuples))
        if _is_weight_first(firsts, list(map(str, lists)), lasts, hints, 2):
            arcs = {key: [(name, weight) for weight, name in pairs] for key, pairs in arcs.items()}
            graph.weights_from = "column 1"
        elif hints.weight_column == "2":
            graph.weights_from = "column 2"
    given = [weight for pairs in arcs.values() for _, weight in pairs]
    if any(isinstance(weight, dict) for weight in given):
        edges = [weight if isinstance(weight, dict) else {"weight": weight} for weight in given]
        cells = iter(attributes.weights_of(edges, graph))
    else:
        cells = iter(map(cell, given))
    adjacency.fill(graph, [
        NeighbourList(0, _name(key), [(_name(name), next(cells)) for name, _ in pairs])
        for key, pairs in arcs.items()])
    return graph


def _arcs(key: Any, value: Any) -> list[tuple[Any, Any]]:
    """Return a vertex's neighbours, each with its weight or its attributes, or with None."""
    if isinstance(value, dict):
        return list(value.items())
    if not isinstance(value, _COLLECTIONS):
        raise MazeError(f"the neighbours of {quoted(key)} must be a list or a dict, and not "
                        f"{quoted(value)}")
    items = sorted(value, key=str) if isinstance(value, set) else value

    def is_weighted(item: Any) -> bool:
        is_pair = isinstance(item, (list, tuple)) and len(item) == 2
        return is_pair and (not isinstance(key, tuple) or isinstance(item[0], tuple))

    return [(item[0], item[1]) if is_weighted(item) else (item, None) for item in items]


def _name(value: Any) -> str:
    if not isinstance(value, (str, int, float, tuple)):
        raise MazeError(f"{quoted(value)} is not a vertex's name")
    return str(value)
