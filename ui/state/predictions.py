"""Find the next step that the rules decide, and the options to offer a class for it."""

from math import inf
from typing import NamedTuple

from mazegen.engine.board import Board
from mazegen.engine.jobs import Job
from mazegen.engine.run import Script, slice_after
from mazegen.engine.steps import Ask, Event, Step
from mazegen.engine.watch import Item, Structure, Watch
from mazegen.solvers.costs import IS_IT_BETTER
from mazegen.worlds.walls import COMPASS
from mazegen.worlds.world import Trait, World

MOST_OPTIONS = 4
_ORDINALS = "1st", "2nd", "3rd", "4th"
_KEYS = "abcd", "wxyz", "1234"  # a digit comes last, since in a picture it reads as a distance


class Option(NamedTuple):
    text: str
    right: bool
    cells: tuple[int, ...] = ()  # where it is in the maze
    note: str = ""
    reason: str = ""  # its g, h, f or weight, which is told only with the answer


class Prediction(NamedTuple):
    number: int  # of the step in question
    event: Event
    text: str


def next_prediction(script: Script, after: int) -> Job[Prediction | None]:
    """A second run looks ahead, since the one on screen must not."""
    run = script.start()
    while run.count < after:
        run.drain(min(after - run.count, slice_after(run.last)))
        yield run.count / after
    costs = run.watch.costs if IS_IT_BETTER.needs in script.world.traits else ()
    reached = {vertex for vertex, g in enumerate(costs) if g != inf}
    while True:
        sizes = [len(_distinct(structure)) for structure in run.watch.structures
                 if structure.ordered]
        if not run.drain(1):
            return None
        assert run.last
        question = run.last[0].question_in(script.world)
        obvious = question is IS_IT_BETTER and _is_obvious(run.watch, run.last, reached)
        if question and not obvious and _is_open(question.kind, script, run.last, sizes):
            return Prediction(run.count, run.last, run.watch.tell(question.text, run.last))
        if run.last[0].links:
            reached.add(run.last[2])
        yield 1


def _is_open(kind: Ask, script: Script, event: Event, sizes: list[int]) -> bool:
    """Is there more than one option?"""
    if kind is Ask.DIRECTION and Trait.COMPASS not in script.world.traits:
        return len({event[2], *script.world.neighbours(event[1])}) > 1
    return kind is not Ask.NEXT_OUT or min(sizes, default=0) > 1


def _is_obvious(watch: Watch, event: Event, reached: set[int]) -> bool:
    """A relaxation needs no sum if its far end had no g, or has one that is no higher."""
    step, a, b = event
    if step.links:
        return b not in reached
    return watch.costs[b] <= watch.costs[a] and watch.world.weight(a, b) >= 0


def keys_for(world: World, offered: list[Option]) -> str:
    """Where the options are places, no key may pass for a vertex's name."""
    if Trait.NAMED not in world.traits or not any(option.cells for option in offered):
        return _KEYS[0]
    names = {world.name(vertex).lower() for vertex in world.vertices()}
    return next((keys for keys in _KEYS if names.isdisjoint(keys)), _KEYS[0])


def options(board: Board, prediction: Prediction) -> list[Option]:
    """From the board just before the step, in an order that tells nothing."""
    (step, a, b), world = prediction.event, board.world
    assert step.question
    if step.question.kind is Ask.VERDICT:
        answers = dict.fromkeys(other.answer for other in board.script.listing(step)
                                if isinstance(other, Step) and other.question is step.question)
        return [Option(world.say(answer), answer == step.answer) for answer in answers]
    if step.question.kind is Ask.DIRECTION and Trait.COMPASS in world.traits:
        return [Option(name, a + way == b, (a + way,) if world.free[a + way] else ())
                for name, way in zip(COMPASS, world.directions)]
    if step.question.kind is Ask.DIRECTION:
        places = list(dict.fromkeys([b, *world.neighbours(a)]))[:MOST_OPTIONS]
        return [Option(world.name(place), place == b, (place,)) for place in sorted(places)]
    items = _candidates(board.watch, {a, b})
    arrivals, notes = sorted(item.arrival for item in items), [item.note for item in items]
    # Only a tie needs the order of arrival. For a queue, that would be the answer itself.
    tied = len(set(arrivals)) > 1 and bool(notes[0]) and notes[0] in notes[1:]

    def option(item: Item) -> Option:
        muddy = bool(world.mud and len(item.cells) == 1 and world.mud[item.cells[0]])
        # A wall's weight cannot be worked out, and a maze has no room to show it unless it is tiny.
        weighed = len(item.cells) == 2 and Trait.BLANK in world.traits
        clues = [f"joined {_ORDINALS[arrivals.index(item.arrival)]}" * tied, "in mud" * muddy,
                 f"weight {item.note}" * weighed]
        return Option("-".join(map(world.name, item.cells)), item is items[0], item.cells,
                      ", ".join(filter(None, clues)), item.note)

    return sorted(map(option, items), key=lambda option: option.cells)


def _candidates(watch: Watch, leaving: set[int]) -> list[Item]:
    """The item that leaves next, then a few of those behind it."""
    peeks = map(_distinct, watch.structures)
    return next(items for items in peeks if items and set(items[0].cells) == leaving)


def _distinct(structure: Structure) -> list[Item]:
    """A heap can hold a vertex twice, and only the first counts."""
    firsts: dict[tuple[int, ...], Item] = {}
    for item in structure.peek(2 * MOST_OPTIONS):
        firsts.setdefault(item.cells, item)
    return list(firsts.values())[:MOST_OPTIONS]
