"""The wall follower: keep your left hand on the wall."""

from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Ask, Question, Shape, Step, StepsTo
from ...engine.watch import Watch
from ...problems.path import PATH, TRACE, Search, found, gave_up
from ...worlds.terrain import Terrain
from ...worlds.walls import CLOSED, COMPASS, SIDES
from ...worlds.world import Trait

WHICH_WAY = Question("At {a}, facing {facing}, with the left hand on the wall: which way next?",
                     Ask.DIRECTION)

START = Step("stand at the {entry}, facing north", "Start at {b}, with the left hand out.",
             mark=Mark.TRAIL, links=True, expands=True)
MOVE = Step("  go left, ahead, right or back", "Facing {facing}, the leftmost open way is {way}.",
            mark=Mark.TRAIL, links=True, expands=True, question=WHICH_WAY)
RETURN = Step("  on the trail: erase the detour",
              "The leftmost open way is {way}, back to {b}. That detour led nowhere.",
              Shape.LOOP, mark=Mark.VISITED, notable=True, question=WHICH_WAY)
CIRCLING = Step("  if the first move repeats, fail",
                "Back at the start, and about to repeat itself: this wall never meets the {exit}.",
                fails=True)

LEFT, AHEAD, RIGHT, BACK = -1, 0, 1, 2


def wall_follower(grid: Terrain, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    start, goal = inputs.ends
    bits, cell, facing, first_move = grid.bits, start, 0, None
    trail, on_trail = watch.stack("trail", [start], ordered=False), bytearray(grid.size)
    on_trail[start] = True
    watch.facts["facing"] = lambda: COMPASS[facing]
    yield START, start, start

    while cell != goal:
        for turn in LEFT, AHEAD, RIGHT, BACK:
            heading = (facing + turn) % 4
            if not bits[cell] & SIDES[heading]:
                break
        if bits[cell] == CLOSED or (cell, heading) == first_move:
            yield CIRCLING, cell, cell
            return gave_up(grid, inputs, grid.say(CIRCLING.says))
        first_move = first_move or (cell, heading)
        neighbour = cell + grid.directions[heading]
        if on_trail[neighbour]:
            while trail[-1] != neighbour:
                on_trail[trail.pop()] = False
            yield RETURN, cell, neighbour
        else:
            trail.append(neighbour)
            on_trail[neighbour] = True
            yield MOVE, cell, neighbour
        cell, facing = neighbour, heading
    return found(grid, inputs, trail)


ALGORITHM = Algorithm(
    "wall-follower", PATH, wall_follower,
    code=(START, "until you reach the {exit}:", MOVE, RETURN, CIRCLING, TRACE),
    legend={Mark.TRAIL: "trail", Mark.VISITED: "detour"},
    aliases=("left hand", "left hand rule", "wall following"),
    needs=Trait.COMPASS | Trait.GOAL,
    card=Card(
        tagline="keeps the left hand on the wall",
        idea="Keep one hand on the wall, and walk.",
        time="O(n): it walks each passage at most once each way.",
        memory="None to walk; the trail is kept only to give the path.",
        result="It solves any perfect maze. With loops, it can circle an island for ever.",
        elsewhere="Robot vacuum cleaners; tracing outlines in an image."))
