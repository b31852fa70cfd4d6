"""The recursive backtracker: depth-first search, with an explicit stack."""

from ..engine.dice import Dice
from ..engine.marks import Mark
from ..engine.steps import Algorithm, Card, Question, Step, Steps
from ..engine.watch import Watch
from ..worlds.grid import Grid

ON_OR_BACK = Question("{a} is on top of the stack. What happens next?")

START = Step("push the start cell", "Start at {b}: it is visited, and goes on the stack.",
             mark=Mark.TRAIL, notable=True)
CARVE = Step("  carve to an unvisited neighbour",
             "{b} was unvisited, so open the wall from {a} and push it.",
             carves=True, mark=Mark.TRAIL, question=ON_OR_BACK, answer="carve on")
DEAD_END = Step("  if there is none: a dead end",
                "{b} has no unvisited neighbour: a dead end. Pop it and back up.",
                mark=Mark.FLOOR, notable=True, question=ON_OR_BACK, answer="back up")
POP = Step("  pop until a cell has one", "{b} has no unvisited neighbour left, so pop it too.",
           mark=Mark.FLOOR, question=ON_OR_BACK, answer="back up")


def backtracker(grid: Grid, dice: Dice, watch: Watch) -> Steps:
    shuffled_directions = dice.orders(grid.directions)
    unvisited = grid.free.copy()
    stack = watch.stack("stack", [grid.entry])
    unvisited[grid.entry] = False
    yield START, grid.entry, grid.entry

    retreat = DEAD_END
    while stack:
        cell = stack[-1]
        for direction in next(shuffled_directions):
            neighbour = cell + direction
            if unvisited[neighbour]:
                unvisited[neighbour] = False
                stack.append(neighbour)
                yield CARVE, cell, neighbour
                retreat = DEAD_END
                break
        else:
            stack.pop()
            yield retreat, cell, cell
            retreat = POP


ALGORITHM = Algorithm(
    "backtracker", backtracker,
    code=(START, "while the stack is not empty:", "  look at the top cell", CARVE, DEAD_END, POP),
    legend={Mark.TRAIL: "on the stack"},
    aliases=("dfs", "backtrack", "backtracking", "recursive backtracker", "recursive backtracking",
             "depth first", "depth first search", "iterative backtracking", "randomized dfs"),
    card=Card(
        tagline="long winding corridors, from a stack",
        idea="Walk at random into unvisited cells, and back up when stuck.",
        time="O(n): each cell is pushed once and popped once.",
        memory="O(n): the stack can hold most of the maze.",
        result="Long winding corridors and few dead ends.",
        elsewhere="Depth-first search: sudoku solvers, topological sorting, finding cycles."))
