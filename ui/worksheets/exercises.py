"""The table of exercises. Each gives its algorithm, its table, its words and what it must avoid."""

from functools import partial

from mazegen.algorithms import GENERATORS, SOLVERS, find_solver
from mazegen.worlds.terrain import MUD_COST

from ..config.settings import Settings
from . import graph_pictures, graph_puzzles, pictures, puzzles, weaknesses
from .dealing import Exercise, Form
from .exam_tables import KruskalTable, PrimTable, QueueTable, StackTable
from .sheet_runs import DIJKSTRA_TO_THE_END, with_exam_table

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
    weaknesses=[weaknesses.few_rejections(3, "under three edges are rejected")],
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
    weaknesses=[weaknesses.few_wrong_turns(5, "A* hardly leaves its path"),
                weaknesses.small_saving(5, "h saves little"), weaknesses.muddy_start],
    settings=_LOOPY._replace(mud=25, entry=(1, 3), exit=(5, 1)))
MAZE = Exercise(
    "maze", "Solve the maze", partial(puzzles.route, SOLVERS["bfs"]), _ROUTE,
    task="Draw the route from S to E that crosses no wall and enters no cell twice.",
    start="At S.",
    ties="None: there is only one such route.",
    stop="At E.",
    weaknesses=[weaknesses.few_forks])

_GRAPH_BFS = Exercise(
    "graph-bfs", _BFS.title,
    partial(graph_puzzles.traversal, with_exam_table(SOLVERS["bfs"], QueueTable)), _TABLE,
    task="List each vertex as it leaves the queue, with its distance in moves and the queue "
         "afterwards, front first.",
    start="{start} is alone in the queue.",
    ties="Queue new neighbours in name order.",
    stop="When the queue is empty.",
    weaknesses=[weaknesses.name_order],
    make=lambda settings: graph_puzzles.dealt_graph(settings.seed or 0))
_GRAPH_DFS = _GRAPH_BFS._replace(
    name="graph-dfs", title=_DFS.title,
    work_out=partial(graph_puzzles.traversal, with_exam_table(SOLVERS["dfs"], StackTable)),
    task="List each vertex as it is first entered, with the stack at that moment, bottom first. "
         "When stuck, back up.",
    start="{start} is alone on the stack.",
    ties="Enter the first new neighbour, in name order.",
    stop="When the stack is empty.",
    weaknesses=[weaknesses.no_backing_up])
_GRAPH_DIJKSTRA = _GRAPH_BFS._replace(
    name="graph-dijkstra", title=_DIJKSTRA.title,
    work_out=partial(graph_puzzles.distances, with_exam_table(SOLVERS["dijkstra"], QueueTable)),
    task="List each vertex as it leaves the queue. Relax its edges, then write the queue, lowest "
         "distance first.",
    start="{start} is alone in the queue, at distance 0.",
    ties="Go in name order. An equal cost changes nothing.",
    weaknesses=[weaknesses.no_relaxation])
_GRAPH_ASTAR = _GRAPH_BFS._replace(
    name="graph-astar", title=_ASTAR.title,
    work_out=partial(graph_puzzles.guided_path, with_exam_table(SOLVERS["astar"], QueueTable)),
    task="List each vertex as it leaves the queue. Queue any neighbour whose g falls, and write "
         "the queue, lowest f first.",
    start="{start} has g = 0. Each grey tab is h, and f = g + h.",
    ties=_GRAPH_DIJKSTRA.ties,
    stop="When {goal} leaves the queue. Write its row without relaxing its edges. Leave spare "
         "rows blank.",
    weaknesses=[weaknesses.h_overestimates,
                weaknesses.few_wrong_turns(1, "A* never leaves its path"),
                weaknesses.small_saving(1, "h saves nothing"), weaknesses.no_relaxation],
    blank="Cost")
_GRAPH_PRIM = _GRAPH_BFS._replace(
    name="graph-prim", title=_PRIM.title,
    work_out=partial(graph_puzzles.spanning_tree,
                     with_exam_table(GENERATORS["prim-weighted"], PrimTable)),
    task="List each vertex as it joins the tree. Queue the tree’s neighbours, each by its "
         "lightest edge, lowest first.",
    start="The tree has only {start}.",
    ties="Vertices that tie go in name order. If edges to one tie, come from the first by name.",
    stop="When the tree has every vertex.",
    weaknesses=[weaknesses.lightest_first],
    blank="Total")
_GRAPH_KRUSKAL = _GRAPH_PRIM._replace(
    name="graph-kruskal", title=_KRUSKAL.title,
    work_out=partial(graph_puzzles.spanning_tree,
                     with_exam_table(GENERATORS["kruskal"], KruskalTable)),
    task="List the edges, lightest first, as taken, or rejected for making a cycle. After each, "
         "write the sets of two or more.",
    start=_KRUSKAL.start,
    ties="Write each edge with its earlier name first, and take equal weights in name order.",
    stop="When one set has every vertex.",
    loops="List a loop in its turn, like any edge.",
    weaknesses=[weaknesses.few_rejections(2, "under two edges are rejected")])

EXERCISES = {exercise.name: exercise for exercise in (
    _BFS, _DFS, _KRUSKAL, _PRIM, _DIJKSTRA, _ASTAR, MAZE,
    _GRAPH_BFS, _GRAPH_DFS, _GRAPH_DIJKSTRA, _GRAPH_ASTAR, _GRAPH_PRIM, _GRAPH_KRUSKAL)}

# Without --exercises, dealt sheets get these, and a file the first choice that suits it.
USUAL_DEALT = [_BFS, _KRUSKAL, _DIJKSTRA, MAZE]
USUAL_ON_A_GRID = [[_BFS, _DFS], [MAZE], [_BFS]]
USUAL_ON_A_GRAPH = [[_GRAPH_BFS, _GRAPH_DIJKSTRA], [_GRAPH_DIJKSTRA], [_GRAPH_BFS]]
USUAL_WITH_A_NEGATIVE_WEIGHT = [[_GRAPH_DIJKSTRA]]  # which refuses it, and says what would suit
