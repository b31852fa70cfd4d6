"""Find the next step that the rules decide, and the options to offer a class for it."""

from typing import NamedTuple

from mazegen.engine.board import Board
from mazegen.engine.jobs import Job
from mazegen.engine.run import Script, slice_after
from mazegen.engine.steps import Ask, Event, Step
from mazegen.engine.watch import Item, Structure, Watch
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
    givens: str = ""


def next_prediction(script: Script, after: int) -> Job[Prediction | None]:
    """Find the first step after some that is worth a question. A second run looks ahead for it."""
    run, world = script.start(), script.world
    is_graph = Trait.GRAPH in world.traits
    while run.count < after and not is_graph:
        run.drain(min(after - run.count, slice_after(run.last)))
        yield run.count / after
    while True:
        sizes = _choices(run.watch)
        if not run.drain(1) or not (event := run.last):
            return None
        if is_graph:  # where the table helps to tell what is obvious
            run.watch.table.follow(event)
        question = event[0].question_in(world) if run.count > after else None
        if (question and not run.watch.is_obvious(event)
                and _is_open(question.kind, script, event, sizes)):
            return Prediction(run.count, event, run.watch.tell(question.text, event),
                              run.watch.tell(question.givens, event))
        yield min(1, run.count / (after or 1))


def _choices(watch: Watch) -> list[int]:
    """Count the options that each data structure would give."""
    return [len(_distinct(structure)) for structure in watch.structures if structure.ordered]


def _is_open(kind: Ask, script: Script, event: Event, sizes: list[int]) -> bool:
    """Tell whether a question has more than one option."""
    if kind is Ask.DIRECTION and Trait.COMPASS not in script.world.traits:
        return len({event[2], *script.world.neighbours(event[1])}) > 1
    return kind is not Ask.NEXT_OUT or min(sizes, default=0) > 1


def keys_for(world: World, offered: list[Option]) -> str:
    """Pick the keys for some options. Where those are places, no key is a vertex's name."""
    if Trait.GRAPH not in world.traits or not any(option.cells for option in offered):
        return _KEYS[0]
    names = {world.name(vertex).lower() for vertex in world.vertices()}
    return next((keys for keys in _KEYS if names.isdisjoint(keys)), _KEYS[0])


def options(board: Board, prediction: Prediction, labels_show: bool = True) -> list[Option]:
    """List a question's options, in an order that tells nothing.

    The board is just before the step. Unless the picture shows its labels, the options give the
    figures that the answer depends on.
    """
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
        clues = []
        if item.note and (not labels_show or _is_dealt_wall(world, item)):
            clues.append(f"weight {item.note}" if len(item.cells) == 2
                         else item.givens or item.note)
        if tied:
            clues.append(f"joined {_ORDINALS[arrivals.index(item.arrival)]}")
        if labels_show and world.mud and len(item.cells) == 1 and world.mud[item.cells[0]]:
            clues.append("in mud")
        return Option("-".join(map(world.name, item.cells)), item is items[0], item.cells,
                      ", ".join(clues), item.note)

    return sorted(map(option, items), key=lambda option: option.cells)


def _is_dealt_wall(world: World, item: Item) -> bool:
    """Tell whether an item is a wall with a random weight, which only a tiny maze can show."""
    return len(item.cells) == 2 and Trait.UNCARVED in world.traits


def _candidates(watch: Watch, leaving: set[int]) -> list[Item]:
    """Return the item that leaves next, then a few of those behind it."""
    peeks = map(_distinct, watch.structures)
    return next(items for items in peeks if items and set(items[0].cells) == leaving)


def _distinct(structure: Structure) -> list[Item]:
    """Return the first few items. A heap can hold a vertex twice, and only the first counts."""
    firsts: dict[tuple[int, ...], Item] = {}
    for item in structure.peek(2 * MOST_OPTIONS):
        firsts.setdefault(item.cells, item)
    return list(firsts.values())[:MOST_OPTIONS]
