"""Aldous-Broder: one random walk, which carves whenever it enters a new cell."""

from ..engine.dice import Dice
from ..engine.marks import Mark
from ..engine.steps import Algorithm, Card, Question, Step, Steps
from ..engine.watch import Watch
from ..worlds.grid import Grid

CARVE_OR_PASS = Question("Chance sends the walk {way} from {a}, to {b}. Does a wall open?")

START = Step("visit the start cell", "Start at {b}. The walk remembers only what it has visited.",
             mark=Mark.FLOOR)
CARVE = Step("  if it is new, open the wall", "This is the first visit to {b}, so open the wall.",
             carves=True, mark=Mark.FLOOR, notable=True, question=CARVE_OR_PASS, answer="yes")
PASS = Step("  otherwise just move on", "{b} was visited before, so the walls stay as they are.",
            question=CARVE_OR_PASS, answer="no")


def aldous_broder(grid: Grid, dice: Dice, watch: Watch) -> Steps:
    free, unvisited = grid.free, grid.free.copy()
    cell, cells_left = grid.entry, grid.area - 1
    unvisited[cell] = False
    watch.totals["cells left"] = lambda: cells_left
    yield START, cell, cell

    for direction in dice.picks(grid.directions):
        neighbour = cell + direction
        if unvisited[neighbour]:
            unvisited[neighbour] = False
            cells_left -= 1
            yield CARVE, cell, neighbour
            if not cells_left:
                return
            cell = neighbour
        elif free[neighbour]:
            yield PASS, cell, neighbour
            cell = neighbour


ALGORITHM = Algorithm(
    "aldous-broder", aldous_broder,
    code=(START, "while cells are unvisited:", "  step to a random neighbour", CARVE, PASS),
    aliases=("aldous", "random walk"),
    card=Card(
        tagline="unbiased, from one long walk",
        idea="Wander at random, and open a wall each time you enter a cell for the first time.",
        time="O(n log^2 n) on average: quick at first, very slow at the end.",
        memory="Only the visited marks.",
        result="Unbiased: every possible maze is equally likely.",
        elsewhere="The cover time of random walks; Markov chain sampling."))
