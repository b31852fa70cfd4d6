"""The debugger's half of the panel: a student's variables, calls and printed output."""

from collections.abc import Sequence
from itertools import groupby

from mazegen.engine.watch import LEFT_OUT, Program, Readout

from ..canvas import Line, flowed, line_width, shortened, text_width
from ..chrome import paragraph
from ..look import Look
from .lists import heading
from .room import allot

MOST_ROWS_EACH = 3  # for a collection
MOST_ITEMS = 20  # more of a collection never fit in those rows


def program_lines(look: Look, width: int, height: int, program: Program) -> list[Line]:
    """Lay out the variables from the top, and the calls and the output at the foot."""
    if program.capped:
        note = paragraph("As at the last recorded line:", width, look.dim)[:height]
        return note + program_lines(look, width, height - len(note),
                                    program._replace(capped=False))
    depth = len(program.calls)
    printed = len(program.printed) + 1 if program.printed else 0  # with its heading
    least = len(_variables(look, width, 1, program.variables))
    rows = allot(height, [("variables", min(3, least)), ("calls", min(1, depth)),
                          ("printed", min(2, printed)), ("variables", least),
                          ("calls", min(3, depth)), ("printed", printed), ("gap", 1),
                          ("variables", len(_variables(look, width, 2, program.variables))),
                          ("calls", depth), ("variables", height)])
    lines = _fitted(look, width, rows["variables"], list(program.variables))
    lines += [[]] * (rows["variables"] + rows["gap"] - len(lines))
    lines += _calls(look, width, rows["calls"], program.calls)
    if rows["printed"] > 1:
        lines += [heading(look, "printed", program.lines_printed),
                  *([(shortened(f" {text}", width), look.text)]
                    for text in program.printed[1 - rows["printed"]:])]
    return lines


def _fitted(look: Look, width: int, height: int, variables: list[Readout]) -> list[Line]:
    """Fit the variables in `height` rows, leaving out the oldest unchanged ones if need be."""
    for each in range(MOST_ROWS_EACH, 0, -1):
        if len(lines := _variables(look, width, each, variables)) <= height:
            return lines
    count = len(variables)
    for variable in sorted(variables, key=lambda variable: variable.changed):
        variables.remove(variable)
        if len(lines := _variables(look, width, 1, variables)) < height:
            break
    more: Line = [(f"and {count - len(variables)} more", look.dim)]
    return [*lines, more][:height]


def _variables(look: Look, width: int, each: int, variables: Sequence[Readout]) -> list[Line]:
    """Lay out the single values side by side, then each collection in at most `each` rows."""
    values = [[(shortened(f"{name} = {texts[0]}", width), look.selected)] if changed
              else [(f"{name} = ", look.dim),
                    (shortened(texts[0], width - text_width(name) - 3), look.text)]
              for name, texts, brackets, _, changed, _ in variables if not brackets]
    return [*flowed(values, width, ("  ", look.text)),
            *(line for variable in variables if variable.brackets
              for line in _collection(look, width, each, variable))]


def _collection(look: Look, width: int, rows: int, variable: Readout) -> list[Line]:
    """Lay out a collection, leaving out a list's middle or a dict's oldest, but no fresh item."""
    name, texts, brackets, size, changed, fresh = variable
    title: Line = [(shortened(name, width // 2), look.selected if changed else look.accent),
                   (f" ({size:,})", look.dim)]
    pivot = len(texts) / 2 - 0.25 if brackets == "[]" else len(texts)
    if LEFT_OUT in texts:
        pivot = texts.index(LEFT_OUT)
    lit = set(fresh)
    leaving = sorted(range(len(texts)), key=lambda at: (at in lit, abs(at - pivot)))
    for count in range(max(0, len(texts) - MOST_ITEMS), max(1, len(texts))):
        gone = set(leaving[:count])
        marked = [(LEFT_OUT, look.dim) if at in gone or text == LEFT_OUT
                  else (shortened(text, width - 4), look.selected if at in lit else look.text)
                  for at, text in enumerate(texts)]
        spans = [span for span, alike in groupby(marked)
                 for span in ([span] if span[0] == LEFT_OUT else alike)] or [("", look.text)]
        pieces = [[span, (",", look.dim)] for span in spans]
        pieces[0].insert(0, (brackets[0], look.dim))
        pieces[-1][-1] = brackets[1], look.dim
        first, *rest = flowed([title, *pieces], width - 1, (" ", look.text))
        if len(rest) < rows:
            return [first, *([(" ", look.text), *line] for line in rest)]
    text, style = marked[leaving[-1]] if texts else ("", look.text)
    return [[*title, (" ", look.text), (shortened(text, width - line_width(title) - 1), style)]]


def _calls(look: Look, width: int, rows: int, calls: Sequence[tuple[str, int]]) -> list[Line]:
    """List the calls innermost first, each caller with the line at which it waits."""
    lines: list[Line] = []
    for depth in range(len(calls) - 1, -1, -1)[:rows]:
        text, _ = calls[depth]
        if lines:
            before, after = "from ", f" line {calls[depth + 1][1]}"
        else:
            before, after = "in ", f" depth {len(calls):,}" if len(calls) > 1 else ""
        lines.append([(before, look.dim),
                      (shortened(text, width - len(before + after)), look.text), (after, look.dim)])
    return lines
