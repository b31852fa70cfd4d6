"""The table of exercises: those on a maze, and those on a graph from the algorithms' records."""

from functools import partial
from itertools import starmap

from mazegen.algorithms import ALGORITHMS, SOLVERS, find_solver
from mazegen.engine.algorithm import Algorithm, GraphExercise
from mazegen.worlds.terrain import MUD_COST
from mazegen.worlds.world import Trait

from ..config.settings import Settings
from . import graph_pictures, graph_puzzles, pictures, puzzles, weaknesses
from .dealing import Exercise, Form
from .sheet_runs import DIJKSTRA_TO_THE_END, with_rows_spoken

_CELLS = Form(pictures.numbered_cells, 3, pictures.too_many_cells)
_DOTS = Form(pictures.weighted_graph, 3)
_ROUTE = Form(pictures.traced_route, 3)
_TABLE = Form(graph_pictures.graph_and_table, 1, graph_pictures.misfit, "tabled", "Graph")

# Small enough for the screen to write weights and distances in place, at 80x24.
_LOOPY = Settings(pattern=None, algorithm="kruskal", perfect=False).resized(6, 5)
_WEIGHTED = Settings(pattern=None).resized(5, 4)
_MUD = f"Entering a cell costs 1, or {MUD_COST} if it is mud (shaded, with a ripple)."

_BFS = Exercise(
    "bfs", "Breadth-first search", partial(puzzles.visiting_order, SOLVERS["bfs"]), _CELLS,
    task="Number the cells in the order that they leave the queue. No cell joins it twice.",
    start="S is alone in the queue, and is number 1.",
    ties="Queue neighbours in the order north (up), east, south, west.",
    stop="When E has its number. Leave the rest.",
    weaknesses=[weaknesses.few_branches, weaknesses.soon_over],
    settings=_LOOPY._replace(braid=40))
_DFS = _BFS._replace(
    name="dfs", title="Depth-first search",
    work_out=partial(puzzles.visiting_order, SOLVERS["dfs"]),
    task="Number the cells in the order that they are first entered. When stuck, back up.",
    start="At S, which is number 1.",
    ties="Enter the first new neighbour, of north (up), east, south, west.")
_KRUSKAL = Exercise(
    "kruskal", "Kruskal’s algorithm", puzzles.spanning_tree, _DOTS,
    task="Take each edge that makes no loop, lightest first. Mark it, and list its weight.",
    start="No edge is taken yet. Begin with the lightest.",
    ties="None: all the weights differ.",
    stop="When all the dots are joined to S.",
    weaknesses=[weaknesses.few_rejections],
    blank="Total weight", settings=_WEIGHTED._replace(algorithm="kruskal"))
_PRIM = _KRUSKAL._replace(
    name="prim", title="Prim’s algorithm", settings=_WEIGHTED._replace(algorithm="prim-weighted"),
    task="Keep taking the lightest edge from the tree to a new dot. Mark it, and list its weight.",
    start="With a tree that is only the dot S.")
_DIJKSTRA = Exercise(
    "dijkstra", "Dijkstra’s algorithm", partial(puzzles.distances, DIJKSTRA_TO_THE_END), _CELLS,
    task=f"Write in each cell the least cost of reaching it. {_MUD}",
    start="At S, whose distance is 0.",
    ties="Of equal cells, take the one reached first; look north (up), east, south, west.",
    stop="When every cell in reach has its final distance.",
    weaknesses=[lambda puzzle: weaknesses.idle_mud(puzzle.subject)],
    settings=_LOOPY._replace(mud=30), quick_check=weaknesses.idle_mud)
_ASTAR = _BFS._replace(
    name="astar", title="A* search",
    work_out=partial(puzzles.guided_order, find_solver("astar:oldest")),
    task="Number the cells as they are expanded, lowest g + h first: g is the cost from S, and h "
         f"the columns plus the rows to E. {_MUD}",
    start="At S, which is number 1, with g = 0.",
    ties="Take the cell that has had its g + h longest; look north (up), east, south, west.",
    weaknesses=[weaknesses.few_wrong_turns, weaknesses.small_saving, weaknesses.muddy_start],
    settings=_LOOPY._replace(mud=25, entry=(1, 3), exit=(5, 1)))
MAZE = Exercise(
    "maze", "Solve the maze", partial(puzzles.route, SOLVERS["bfs"]), _ROUTE,
    task="Draw the route from S to E that crosses no wall and enters no cell twice.",
    start="At S.",
    ties="None: there is only one such route.",
    stop="At E.",
    weaknesses=[weaknesses.few_forks])


def _on_a_graph(algorithm: Algorithm, exercise: GraphExercise) -> Exercise:
    """Make an exercise from an algorithm's record."""
    return Exercise(
        exercise.name, exercise.title,
        partial(graph_puzzles.worked_out, with_rows_spoken(algorithm), exercise), _TABLE,
        exercise.task, exercise.start, exercise.ties, exercise.stop,
        [partial(graph_puzzles.weakness, algorithm, exercise)], exercise.blank, exercise.loops,
        make=lambda settings: graph_puzzles.dealt_graph(settings.seed or 0, exercise.dealt))


_RECORDS = [(algorithm, algorithm.exercise) for algorithm in ALGORITHMS.values()
            if algorithm.exercise]
EXERCISES = {exercise.name: exercise for exercise in (
    _BFS, _DFS, _KRUSKAL, _PRIM, _DIJKSTRA, _ASTAR, MAZE,
    *starmap(_on_a_graph, sorted(_RECORDS, key=lambda record: record[1].digit)))}

# Without --exercises, dealt sheets get these, and a file the first choice that suits it.
USUAL_DEALT = [_BFS, _KRUSKAL, _DIJKSTRA, MAZE]
USUAL_ON_A_GRID = [[_BFS, _DFS], [MAZE], [_BFS]]
_GRAPH_BFS, _GRAPH_DIJKSTRA = EXERCISES["graph-bfs"], EXERCISES["graph-dijkstra"]
USUAL_ON_A_GRAPH = [[_GRAPH_BFS, _GRAPH_DIJKSTRA], [_GRAPH_DIJKSTRA], [_GRAPH_BFS]]
USUAL_WITH_A_NEGATIVE_WEIGHT = [[EXERCISES[exercise.name]] for _, exercise in _RECORDS
                                if Trait.NEGATIVE in exercise.dealt]
