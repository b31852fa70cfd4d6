"""Trees of any shape as blocks of text, and those blocks side by side."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from ..canvas import Line, Span, Style, line_width, text_width

Block = Sequence[Line]


class Node:
    """A name and its subtrees. It is no NamedTuple, as a recursive one would slow the start."""

    def __init__(self, name: Span, children: Sequence["Node"] = ()) -> None:
        self.name, self.children = name, children


def downwards(tree: Node, style: Style) -> Block:
    """Draw a tree from the top down, as a textbook does, which suits short names."""
    return _top_down(tree, style)[0]


def sideways(tree: Node, style: Style) -> Block:
    """Draw a tree from left to right, with a row for each leaf, which suits long names."""
    lines: list[Line] = []
    indent = " " * text_width(tree.name[0]), style
    for place, child in enumerate(tree.children):
        last = place == len(tree.children) - 1
        first, *rest = sideways(child, style)
        fork = ("└" if last else "├") if place else ("─" if last else "┬")
        lines.append([indent if place else tree.name, (f"{' ' if place else '─'}{fork}─", style),
                      *first])
        lines += ([indent, ("   " if last else " │ ", style), *line] for line in rest)
    return lines or [[tree.name]]


def shelved(blocks: Iterable[Block], width: int, style: Style) -> list[Line]:
    """Set blocks side by side, and start a new shelf below whenever the next does not fit."""
    shelves: list[list[Block]] = []
    used = width
    for block in blocks:
        used += 2 + block_width(block)
        if used > width:
            shelves.append([])
            used = block_width(block)
        shelves[-1].append(block)
    return [line for shelf in shelves for line in _beside(shelf, 2, style)]


def block_width(block: Block) -> int:
    return max(map(line_width, block), default=0)


def _top_down(tree: Node, style: Style) -> tuple[Block, int]:
    """Return a tree drawn from the top down, and the column of its root."""
    half = text_width(tree.name[0]) // 2
    if not tree.children:
        return [[tree.name]], half
    blocks, columns, left = [], [], 0
    for child in tree.children:
        block, column = _top_down(child, style)
        blocks.append(block)
        columns.append(left + column)
        left += block_width(block) + 1
    first, last = columns[0], columns[-1]
    middle = (first + last) // 2
    forks = {**dict.fromkeys(columns, "┬"), middle: "┼" if middle in columns else "┴",
             first: "┌", last: "┐"} if first < last else {middle: "│"}
    bar = " " * first + "".join(forks.get(x, "─") for x in range(first, last + 1))
    shift = " " * (half - middle), style  # for a name that is wider than all below it
    return [[(" " * (middle - half), style), tree.name], [shift, (bar, style)],
            *([shift, *line] for line in _beside(blocks, 1, style))], max(middle, half)


def _beside(blocks: Sequence[Block], gap: int, style: Style) -> list[Line]:
    widths = list(map(block_width, blocks))
    return [[span for line, width in zip(row, widths)
             for span in (*line, (" " * (width + gap - line_width(line)), style))][:-1]
            for row in zip_longest(*blocks, fillvalue=())]
