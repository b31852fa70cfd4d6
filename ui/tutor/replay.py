"""A tape as an algorithm like any other, which can be played, rewound and raced."""

from typing import Any, NamedTuple

from mazegen.engine.marks import Mark
from mazegen.engine.steps import Algorithm, Card, Shape, Step, Steps
from mazegen.engine.watch import Item, Structure, Watch

from .source import Source
from .tape import GAP, Deed, Glimpse, Moment, Tape

STEPS = {
    Deed.OPEN: Step("yield", "Line {line} opens the wall from {a} to {b}.", carves=True,
                    mark=Mark.FLOOR, notable=True),
    Deed.VISIT: Step("yield", "Line {line} visits {b}.", mark=Mark.VISITED, expands=True,
                     notable=True),
    Deed.TRACE: Step("return", "{b} is on the path that was returned.", mark=Mark.PATH),
    Deed.GIVE_UP: Step("return", "No path was returned, and rightly: the exit is sealed off.",
                       Shape.NOTHING, fails=True),
    Deed.FAIL: Step("mistake", "{mistake}", Shape.NOTHING, fails=True),
    Deed.FAIL_AT_CELLS: Step("mistake", "{mistake}", rejects=True, fails=True),
    Deed.FAIL_AT_WALL: Step("mistake", "{mistake}", Shape.WALL, rejects=True, fails=True),
}
CARD = Card(idea="Your own algorithm, played back from a recording of its run.",
            time="Count its steps as the maze grows.", memory="Watch its lists, deques and sets.",
            result="Just what your code did: nothing is repaired.",
            elsewhere="Race it against the built-in algorithms.")


class Recording(NamedTuple):
    algorithm: Algorithm
    mistake: str  # empty if the run was right


def recording(name: str, source: Source, tape: Tape) -> Recording:
    mistake = sentence(tape.mistake)

    def steps(*given: Any) -> Steps:
        """For a generator and a solver alike, the watch is the last argument."""
        return _play(tape.moments, mistake, given[-1])

    return Recording(Algorithm(name, steps, source.lines, CARD), mistake)


def sentence(words: str) -> str:
    return words + "." * (not words.endswith((".", "?", "!"))) if words else ""


def _play(moments: list[Moment], mistake: str, watch: Watch) -> Steps:
    line = 1
    watch.line = lambda: line - 1
    watch.facts.update(line=lambda: line, mistake=lambda: mistake)
    for moment in moments:
        deed, a, b = moment.move
        line = moment.line or line
        watch.structures[:] = map(_structure, moment.glimpses)
        yield STEPS[deed], a, b


def _structure(glimpse: Glimpse) -> Structure:
    name, size, items = glimpse

    def peek(count: int) -> list[Item]:
        """Where room is short, the middle goes: the top of a stack is at the end."""
        return [items[0], GAP, *items[-2:]] if 4 <= count < len(items) else items[:count]

    return Structure(name, lambda: size, peek, ordered=False)
