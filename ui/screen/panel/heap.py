"""A heap as the binary tree that it is."""

from collections.abc import Iterator, Sequence

from mazegen.engine.marks import Mark
from mazegen.engine.watch import Item, Structure
from mazegen.worlds.world import World

from ..canvas import Line, Span, Style, text_width
from ..look import Look
from .lists import heading
from .room import label, longest_name

FEWEST_LEVELS, USUAL_LEVELS, MOST_LEVELS = 3, 4, 5
HEAP_HEIGHT = 1 + 2 * USUAL_LEVELS


def heap_lines(look: Look, width: int, height: int, world: World, heap: Structure,
               mark_next: bool) -> list[Line]:
    """Return the heap as a tree, with as many levels from the top as can be read."""
    assert heap.as_heap
    name, items = world.say(heap.name), list(heap.as_heap(2 ** MOST_LEVELS - 1))
    if not items:
        return [heading(look, name, 0)]
    widest = max(len(items[0].cells) * (longest_name(world) + 1) - 1,
                 *(len(_key(item)) for item in items))
    levels = min((width // (widest + 1)).bit_length(), (height - 1) // 2)
    root = look.on(Mark.NEXT) if mark_next and not items[0].stale else look.strong
    if levels >= FEWEST_LEVELS:
        del items[2 ** levels - 1:]
        lines = _downwards(look, width, world, items, root)
    else:
        del items[max(1, height - 1):]
        lines = _outline(look, width, world, items, root)
    measure = items[0].note.rpartition("=")[0] or "weight"
    part = f": the top {len(items)}" if len(items) < heap.size() else ""
    return [heading(look, name, heap.size(), f", by {measure}{part}"), *lines]


def _downwards(look: Look, width: int, world: World, items: Sequence[Item],
               root: Style) -> Iterator[Line]:
    """Draw the heap from the top down, as a textbook does, with each name over its key."""
    for level in range(len(items).bit_length()):
        names: list[tuple[int, Span]] = []
        keys: list[tuple[int, Span]] = []
        for place in range(len(items))[2 ** level - 1:2 ** (level + 1) - 1]:
            name, key = label(world, items[place].cells, width, bare=True), _key(items[place])
            if text_width(name) + 4 <= width >> level + 1:
                name = f" {name} "
            middle = _middle(place, width)
            left = middle - text_width(name) // 2
            right = left + text_width(name)
            names.append((left, (name, look.strong if place else root)))
            keys.append((middle - len(key) // 2, (key, look.accent)))
            for child in _children(place, items):
                x = _middle(child, width)
                names.append((x, ("┌".ljust(left - x, "─"), look.dim)) if x < middle
                             else (right, ("┐".rjust(x + 1 - right, "─"), look.dim)))
                keys.append((x, ("│", look.dim)))
        yield _placed(look, names)
        yield _placed(look, keys)


def _outline(look: Look, width: int, world: World, items: Sequence[Item], style: Style,
             place: int = 0, stem: str = "") -> Iterator[Line]:
    """Draw the heap with a row for each item, for names too long to go side by side."""
    key = _key(items[place])
    name = label(world, items[place].cells, width - len(stem) - len(key) - 1)
    yield [(stem, look.dim), (key, look.accent), (" ", look.text), (name, style)]
    children = _children(place, items)
    stem = stem.replace("├─ ", "│  ").replace("└─ ", "   ")
    for child in children:
        yield from _outline(look, width, world, items, look.strong, child,
                            stem + ("└─ " if child == children[-1] else "├─ "))


def _children(place: int, items: Sequence[Item]) -> range:
    return range(2 * place + 1, min(2 * place + 3, len(items)))


def _key(item: Item) -> str:
    return item.note.rpartition("=")[2]


def _middle(place: int, width: int) -> int:
    """Return an item's middle column. Each level shares the width out evenly."""
    count = 1 << (place + 1).bit_length() - 1
    return (2 * (place + 1 - count) + 1) * width // (2 * count)


def _placed(look: Look, spans: list[tuple[int, Span]]) -> Line:
    """Return a line that has each span at its column."""
    line: list[Span] = []
    used = 0
    for x, span in sorted(spans):
        line += (" " * (x - used), look.text), span
        used = max(x, used) + text_width(span[0])
    return line
