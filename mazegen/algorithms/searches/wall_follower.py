"""The wall follower: keep your left hand on the wall."""

from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Ask, Question, Shape, Step, StepsTo
from ...engine.watch import Watch
from ...problems.path import PATH, TRACE, Search, found, gave_up
from ...worlds.terrain import Terrain
from ...worlds.world import Trait

WHICH_WAY = Question("At {a}, facing {facing}, with the left hand on the wall: which way next?",
                     Ask.DIRECTION)

START = Step("stand at the {entry}, {facing north}", "Start at {b}, with the left hand out.",
             mark=Mark.TRAIL, links=True, expands=True)
MOVE = Step("  go left, ahead, right or back", "Facing {facing}, the leftmost open way is {way}.",
            mark=Mark.TRAIL, links=True, expands=True, question=WHICH_WAY)
RETURN = Step("  on the trail: erase the detour",
              "The leftmost open way is {way}, back to {b}. That detour led nowhere.",
              Shape.LOOP, mark=Mark.VISITED, notable=True, question=WHICH_WAY)
CIRCLING = Step("  if the first move repeats, fail",
                "Back at the start, and about to repeat itself: this wall never meets the {exit}.",
                fails=True)


def wall_follower(grid: Terrain, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    start, goal = inputs.ends
    cell, previous, first_move, open_ways = start, None, None, grid.offsets
    trail, on_trail = watch.stack("trail", [start], ordered=False), bytearray(grid.size)
    on_trail[start] = True
    watch.facts["facing"] = lambda: (grid.ways(cell)[0] if previous is None
                                     else grid.way(previous, cell))
    watch.memory = lambda: 1  # to walk, it needs only the cell that it is in
    yield START, start, start

    while cell != goal:
        # Going clockwise, the leftmost way is the first after the one at your back.
        sides = grid.around(cell)
        back = len(sides) // 2 if previous is None else sides.index(previous - cell)
        for offset in sides[back + 1:] + sides[:back + 1]:
            if offset in open_ways[cell]:
                break
        neighbour = cell + offset
        if not open_ways[cell] or (cell, neighbour) == first_move:
            yield CIRCLING, cell, cell
            return gave_up(grid, inputs, grid.say(CIRCLING.says))
        first_move = first_move or (cell, neighbour)
        if on_trail[neighbour]:
            while trail[-1] != neighbour:
                on_trail[trail.pop()] = False
            yield RETURN, cell, neighbour
        else:
            trail.append(neighbour)
            on_trail[neighbour] = True
            yield MOVE, cell, neighbour
        previous, cell = cell, neighbour
    return found(grid, inputs, trail)


ALGORITHM = Algorithm(
    "wall-follower", PATH, wall_follower,
    code=(START, "until you reach the {exit}:", MOVE, RETURN, CIRCLING, TRACE),
    legend={Mark.TRAIL: "trail", Mark.VISITED: "detour"},
    aliases=("left hand", "left hand rule", "wall following"),
    needs=Trait.CLOCKWISE | Trait.GOAL,
    card=Card(
        tagline="keeps the left hand on the wall",
        idea="Keep one hand on the wall, and walk.",
        time="O(n): it walks each passage at most once each way.",
        memory="None to walk; the trail is kept only to give the path.",
        result="It solves any perfect maze. With loops, it can circle an island for ever.",
        elsewhere="Robot vacuum cleaners; tracing outlines in an image."))
