"""Find the Python or JSON literal in a text, and give its value. It is parsed, and never run."""

import re
import warnings
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...errors import MazeError, quoted
from ..lines import Line, fault, numbered
from .fields import FieldRow

MOST_CHARACTERS = 2_000_000  # of Python, whose syntax tree takes 200 times the memory of its text

# A line such as `import sys`, `start = 'A'` or `INF = 10 ** 9`.
_SCALAR = r"""'[^'\n]*'|"[^"\n]*"|float\([^()\n]*\)|[-\w.]+(?: ?\*\* ?[0-9]+)?"""
_STATEMENT = re.compile(
    r"^(?:(?:import|from [\w.]+ import) [\w., *]+"
    rf"|[A-Za-z_]\w*[ \t]*=[ \t]*(?:{_SCALAR}));?[ \t]*(?:#.*)?$", re.MULTILINE)
_START = re.compile(
    r"(?:\s*(?:#|//).*\n){0,200}\s*"  # comments
    r"(?:\w[\w .:,\[\]]{0,60}=\s*)?"  # `graph: dict =`
    r"(?P<call>[A-Za-z][\w.]{0,30}\(\s*(?=[\[{]))?"  # `np.array(`
    r"(?=[\[({])(?!\[[A-Za-z][\w ]*\])")  # a bracket, but not that of `[edges]`
_CODE_AFTER = re.compile(r"[\])}];?[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*([A-Za-z_].*)")
_NUMPY_NUMBER = re.compile(r"\bnp\.(?:float|int)[0-9]+\(([^()]{1,40})\)")
_INFINITY = re.compile(r"""float\(["'](?i:inf|infinity)["']\)|\b(?:(?:math|np|numpy)\.inf|"""
                       r"sys\.maxsize)\b")
_PRINTED_ROW = re.compile(r"[\[{]((?:[-+0-9.,\seE]|inf|INF|Infinity|None|null)*)[\]}]")
_KEY_OR_NUMBER = re.compile(r"\{\s*[^{}\n]+:|\[[^\[\]#\n]*[2-9][^\[\]\n]*\]\s*[,\]]")


class Literal(NamedTuple):
    """A literal's text, and what stands round it."""

    text: str
    line: int  # on which it starts
    call: str  # such as `nx.DiGraph(`
    unused: list[Line]  # constants, such as `start = 'A'`


def resembles(text: str) -> bool:
    """Tell whether the text starts as a literal does."""
    bare = _STATEMENT.sub("", text)
    if not (start := _START.match(bare)):
        return False
    rest = bare[start.end():][:1000]
    if bare != text and not re.match(r"\{|\[\s*[\[({#]", rest):
        return False  # a config's `ENTRY=(0,0)`
    # `(a) (b) 4` and `[1] [2]` are edges between names with brackets.
    return not re.match(r"[\[({][^\[({\n]*?[\])}][ \t]*[^\s,;#)]", rest)


def is_sure(text: str) -> bool:
    """Tell whether it is a literal that cannot be a map's 0 and 1: it has a dict, or a 2."""
    return bool(_KEY_OR_NUMBER.search(text[:1000])) and resembles(text)


def with_plain_numbers(text: str) -> str:
    """Rewrite `np.float64(2.5)` as `2.5`, and `float('inf')` and its like as `inf`."""
    return _INFINITY.sub("inf", _NUMPY_NUMBER.sub(r"\1", text))


def found_in(text: str) -> Literal:
    """Return the one literal that a text holds beside imports and constants."""
    unused = [(number, line) for number, line in numbered(text, _STATEMENT)
              if "=" in line and not line.lower().startswith("inf")]
    text = _STATEMENT.sub("", text)
    if not (start := _START.match(text)):
        raise MazeError("it is not a Python or JSON literal")
    if code := _CODE_AFTER.search(text, start.end()):
        raise fault(text.count("\n", 0, code.start(1)) + 1,
                    f"{quoted(code[1])} follows the first list or dict; keep only the graph")
    body = text[start.end():].rstrip().removesuffix(";")
    if start["call"]:
        body = re.sub(r"(?:, ?dtype=\w+)?\)$", "", body)
    body = re.sub(r"\)(?=[ \t]*\n\s*\()", "),", body)  # tuples, one to a line
    return Literal(body, text.count("\n", 0, start.end()) + 1, start["call"] or "", unused)


def printed_rows(text: str, line: int) -> list[FieldRow]:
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
                    "names in quotes, lists, tuples and dicts; write out any variable") from None
    return value


def _dict_of(pairs: Sequence[tuple[Any, Any]]) -> dict[Any, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise MazeError(f"a dict has the key {quoted(key)} twice; keep one")
    return found
