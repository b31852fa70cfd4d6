"""From DOT to pydot's tree of statements. pydot loads only once there is some to read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

from ...errors import MazeError, quoted

MOST_CHARACTERS, MOST_DEPTH = 200_000, 5  # pydot is slow, and far slower in nested braces

STRING = r'"(?:[^"\\]|\\.)*"?'
_NESTING = {"{": 1, "}": -1}
_COMMENT = r"(?://|#)[^\n]*(?:\n|\Z)|/\*(?:[^*]|\*(?!/))*\*/"
_GAP = rf"(?:\s|{_COMMENT})*"
_START = re.compile(
    rf'{_GAP}(?:strict\b{_GAP})?(?:di)?graph\b{_GAP}(?:(?:"[^"]*"|[\w.]+\b){_GAP})?\{{', re.I)
_TOKEN = re.compile(  # an HTML label, with the tags in it, is one token
    rf"{STRING}|{_COMMENT}|<(?:[^<>]|<[^<>]*>)*>|--|->|-?[\w.]+|\s+|.", re.DOTALL)


def resembles(text: str) -> bool:
    return bool(_START.match(text))


def tokens(text: str) -> Iterator[tuple[int, str]]:
    """Yield each token with its line, but for spaces and comments."""
    line = 1
    for token in _TOKEN.findall(text):
        if not _is_gap(token):
            yield line, token
        line += token.count("\n")


def parse(text: str) -> Any:
    """Return pydot's dict of the one graph that the text holds."""
    if len(text) > MOST_CHARACTERS:
        raise MazeError(f"a DOT file holds up to {MOST_CHARACTERS:,} characters; "
                        "write a larger graph as a list of edges")
    depth = max(accumulate(_NESTING.get(token, 0) for _, token in tokens(text)), default=0)
    if depth > MOST_DEPTH:
        raise MazeError(f"its braces are nested over {MOST_DEPTH} deep, which is the limit")
    if "\ufffd" in text:
        raise MazeError("it is not UTF-8; save the file as UTF-8 text")
    try:
        from pydot.dot_parser import graphparser
        from pyparsing import ParseBaseException
    except ImportError:
        raise MazeError("reading DOT needs pydot: pip install pydot") from None
    try:
        with _remembering(depth > 2):
            graphs = graphparser.parse_string(_for_pydot(text), parse_all=True)
    except ParseBaseException as error:
        raise MazeError(f"line {error.lineno}, column {error.column}: {_advice(error)}") from None
    except (RecursionError, TypeError, AssertionError):
        raise MazeError("pydot cannot read it; write each edge as in `A -> B [weight=4]`") from None
    if len(graphs) > 1:
        raise MazeError(f"it holds {len(graphs)} graphs; keep one")
    return graphs[0].obj_dict


def _advice(error: Any) -> str:
    if "end of text" in error.msg:
        return f"{quoted(error.line.strip())} follows the graph's closing brace"
    return (f"{quoted(error.line.strip())} cannot be read; write each edge as in "
            "`A -> B [weight=4]` or `A -> {B C}`, and close every brace")


def _is_gap(token: str) -> bool:
    return token.isspace() or token.startswith(("#", "//", "/*"))


def _for_pydot(text: str) -> str:
    """Respell the valid DOT that pydot fails on: `[a=1; b=2]`, `[name=x]`, `{B, C}` and `-1`."""
    parts, in_brackets = _TOKEN.findall(text), False
    commas: list[int] | None = None  # since the last `{`, if only names have followed it
    for index, token in enumerate(parts):
        if token in ("[", "]", "--", "->", "="):
            in_brackets, commas = token == "[" or in_brackets and token != "]", None
        elif token == ";" and in_brackets:
            parts[index] = ","
        elif in_brackets and token in ("name", "obj_dict", "src", "dst", "self") or (
                token[0] == "-" and token[1:]):
            parts[index] = f'"{token}"'
        elif token == "{":
            commas = []
        elif token == "," and commas is not None:
            commas.append(index)
        elif token == "}":
            for comma in commas or ():
                parts[comma] = " "
            commas = None
    return "".join(parts)


@contextmanager
def _remembering(is_needed: bool) -> Iterator[None]:
    """Turn pyparsing's cache on for a while. Without it, each level of braces doubles the time."""
    from pyparsing import ParserElement

    if not is_needed or ParserElement._packratEnabled:
        yield
        return
    ParserElement.enable_packrat(force=True)
    try:
        yield
    finally:
        ParserElement.disable_memoization()  # the setting is global
