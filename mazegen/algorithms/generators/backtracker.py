"""The recursive backtracker: depth-first search, with an explicit stack."""

from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Question, Step, Steps, idle
from ...engine.watch import Watch
from ...problems.spanning_tree import SPANNING_TREE
from ...structures.wandering import orders, starts
from ...worlds.world import World

ON_OR_BACK = Question("{a} is on top of the stack. What happens next?")

START = Step("push the start {cell}", "Start at {b}: it is visited, and goes on the stack.",
             mark=Mark.TRAIL, links=True, notable=True)
CARVE = Step("  {carve} to an unvisited neighbour",
             "{b} was unvisited, so {open} the {wall} from {a} and push it.",
             carves=True, mark=Mark.TRAIL, links=True, question=ON_OR_BACK, answer="{carve} on")
SKIP = idle("  skip any visited neighbour", "{b} is visited, so the edge from {a} is skipped.")
DEAD_END = Step("  if there is none: a dead end",
                "{b} has no unvisited neighbour: a dead end. Pop it and back up.",
                mark=Mark.FLOOR, notable=True, question=ON_OR_BACK, answer="back up")
POP = Step("  pop until a {cell} has one", "{b} has no unvisited neighbour left, so pop it too.",
           mark=Mark.FLOOR, question=ON_OR_BACK, answer="back up")


def backtracker(world: World, inputs: Inputs, watch: Watch) -> Steps:
    unvisited = world.free.copy()
    stack: list[int] = watch.stack("stack", [])
    ways_to_try, every_edge = orders(world, inputs.dice, lambda: stack[-1]), watch.every_edge

    for start in starts(inputs.start, unvisited):
        unvisited[start] = False
        stack.append(start)
        yield START, start, start
        retreat = DEAD_END  # the first pop after a push; any further ones are POP
        while stack:
            cell = stack[-1]
            for offset in next(ways_to_try):
                neighbour = cell + offset
                if unvisited[neighbour]:
                    unvisited[neighbour] = False
                    stack.append(neighbour)
                    yield CARVE, cell, neighbour
                    retreat = DEAD_END
                    break
                if every_edge:
                    yield SKIP, cell, neighbour
            else:  # no neighbour is unvisited
                stack.pop()
                yield retreat, cell, cell
                retreat = POP


ALGORITHM = Algorithm(
    "backtracker", SPANNING_TREE, backtracker,
    code=(START, "while the stack is not empty:", "  look at the top {cell}", SKIP, CARVE, DEAD_END,
          POP),
    legend={Mark.TRAIL: "on the stack"},
    aliases=("dfs", "backtrack", "backtracking", "recursive backtracker", "recursive backtracking",
             "depth first", "depth first search", "iterative backtracking", "randomized dfs"),
    card=Card(
        tagline="long winding {corridors}, from a stack",
        idea="{Walk at random} into unvisited {cells}, and back up when stuck.",
        time="O(n): each {cell} is pushed once and popped once.",
        graph_time="O(V + E): each edge is looked at once from each end.",
        memory="O(n): the stack can hold most of the {maze}.",
        result="Long winding {corridors} and few dead ends.",
        elsewhere="Depth-first search: sudoku solvers, topological sorting, finding cycles."))
