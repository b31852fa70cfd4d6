"""The table of exercises: what each one asks, and on what kind of maze or graph."""

from functools import partial

from mazegen.worlds.terrain import MUD_COST

from ..config.settings import Settings
from . import graph_pictures, graph_puzzles, pictures, puzzles
from .dealing import Exercise, Form

_CELLS = Form(pictures.numbered_cells, 3, pictures.too_many_cells)
_DOTS = Form(pictures.weighted_graph, 3, lambda *_: "")
_ROUTE = Form(pictures.traced_route, 3, lambda *_: "")
_TABLE = Form(graph_pictures.graph_and_table, 1, graph_pictures.too_much, "tabled")

# Small enough for the screen to write weights and distances in place, at 80x24.
_LOOPY = Settings(pattern=None, algorithm="kruskal", perfect=False).resized(6, 5)
_WEIGHTED = Settings(pattern=None).resized(5, 4)
_MUD = f"Entering a cell costs 1, or {MUD_COST} if it is mud (shaded, with a ripple)."

_BFS = Exercise(
    "bfs", "Breadth-first search", partial(puzzles.visiting_order, "bfs"), _CELLS,
    task="Number the cells in the order that they leave the queue. No cell joins it twice.",
    start="S is alone in the queue, and is number 1.",
    ties="Queue neighbours in the order north (up), east, south, west.",
    stop="When E has its number. Leave the rest.",
    settings=_LOOPY._replace(braid=40))
_DFS = _BFS._replace(
    name="dfs", title="Depth-first search", work_out=partial(puzzles.visiting_order, "dfs"),
    task="Number the cells in the order that they are first entered. When stuck, back up.",
    start="At S, which is number 1.",
    ties="Enter the first new neighbour, of north (up), east, south, west.")
_KRUSKAL = Exercise(
    "kruskal", "Kruskal’s algorithm", puzzles.spanning_tree, _DOTS,
    task="Take each edge that makes no loop, lightest first. Mark it, and list its weight.",
    start="No edge is taken yet. Begin with the lightest.",
    ties="None: all the weights differ.",
    stop="When all the dots are joined to S.",
    blank="Total weight", settings=_WEIGHTED._replace(algorithm="kruskal"))
_PRIM = _KRUSKAL._replace(
    name="prim", title="Prim’s algorithm", settings=_WEIGHTED._replace(algorithm="prim-weighted"),
    task="Keep taking the lightest edge from the tree to a new dot. Mark it, and list its weight.",
    start="With a tree that is only the dot S.")
_DIJKSTRA = Exercise(
    "dijkstra", "Dijkstra’s algorithm", puzzles.distances, _CELLS,
    task=f"Write in each cell the least cost of reaching it. {_MUD}",
    start="At S, whose distance is 0.",
    ties="Of equal cells, take the one reached first; look north (up), east, south, west.",
    stop="When every cell in reach has its final distance.",
    settings=_LOOPY._replace(mud=30), sieve=puzzles.distances_flaw)
_ASTAR = _BFS._replace(
    name="astar", title="A* search", work_out=puzzles.guided_order,
    task="Number the cells as they are expanded, lowest g + h first: g is the cost from S, and h "
         f"the columns plus the rows to E. {_MUD}",
    start="At S, which is number 1, with g = 0.",
    ties="Take the cell that has had its g + h longest; look north (up), east, south, west.",
    settings=_LOOPY._replace(mud=25, entry=(1, 3), exit=(5, 1)))
MAZE = Exercise(
    "maze", "Solve the maze", puzzles.route, _ROUTE,
    task="Draw the route from S to E that crosses no wall and enters no cell twice.",
    start="At S.",
    ties="None: there is only one such route.",
    stop="At E.")

_GRAPH_BFS = Exercise(
    "graph-bfs", _BFS.title, graph_puzzles.breadth_first, _TABLE,
    task="List each vertex as it leaves the queue, with its distance in moves and the queue "
         "afterwards, front first.",
    start="{start} is alone in the queue.",
    ties="Queue new neighbours in name order.",
    stop="When the queue is empty.",
    make=lambda settings: graph_puzzles.dealt_graph(settings.seed or 0))
_GRAPH_DFS = _GRAPH_BFS._replace(
    name="graph-dfs", title=_DFS.title, work_out=graph_puzzles.depth_first,
    task="List each vertex as it is first entered, with the stack at that moment, bottom first. "
         "When stuck, back up.",
    start="{start} is alone on the stack.",
    ties="Enter the first new neighbour, in name order.",
    stop="When the stack is empty.")
_GRAPH_DIJKSTRA = _GRAPH_BFS._replace(
    name="graph-dijkstra", title=_DIJKSTRA.title, work_out=graph_puzzles.dijkstra,
    task="List each vertex as it leaves the queue. Relax its edges, then write the queue, lowest "
         "distance first.",
    start="{start} is alone in the queue, at distance 0.",
    ties="Go in name order. An equal cost changes nothing.")
_GRAPH_ASTAR = _GRAPH_BFS._replace(
    name="graph-astar", title=_ASTAR.title, work_out=graph_puzzles.astar,
    task="List each vertex as it leaves the queue. Queue any neighbour whose g falls, and write "
         "the queue, lowest f first.",
    start="{start} has g = 0. Each grey tab is h, and f = g + h.",
    ties=_GRAPH_DIJKSTRA.ties,
    stop="When {goal} leaves the queue. Leave spare rows blank.",
    blank="Cost")
_GRAPH_PRIM = _GRAPH_BFS._replace(
    name="graph-prim", title=_PRIM.title, work_out=graph_puzzles.prim,
    task="List each vertex as it joins the tree. Then queue the tree’s neighbours, each by its "
         "lightest edge from the tree.",
    start="The tree has only {start}.",
    ties="If vertices tie, take the first by name. If edges to it tie, come from the first "
         "by name.",
    stop="When the tree has every vertex.",
    blank="Total")
_GRAPH_KRUSKAL = _GRAPH_PRIM._replace(
    name="graph-kruskal", title=_KRUSKAL.title, work_out=graph_puzzles.kruskal,
    task="List the edges, lightest first, as taken, or rejected for making a cycle. After each, "
         "write the joined sets.",
    start=_KRUSKAL.start,
    ties="Write each edge with its earlier name first, and take equal weights in name order.",
    stop="When one set has every vertex.")

EXERCISES = {exercise.name: exercise for exercise in (
    _BFS, _DFS, _KRUSKAL, _PRIM, _DIJKSTRA, _ASTAR, MAZE,
    _GRAPH_BFS, _GRAPH_DFS, _GRAPH_DIJKSTRA, _GRAPH_ASTAR, _GRAPH_PRIM, _GRAPH_KRUSKAL)}
