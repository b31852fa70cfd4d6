"""Programs that no test can prove right or wrong, each with its doubted check and the cause."""

from .right_programs import RIGHT
from .students import SOLVER, changed

BFS, DFS = RIGHT["bfs with a deque"], RIGHT["dfs by recursion"]
DIJKSTRA, KRUSKAL = RIGHT["dijkstra with a heap"], RIGHT["kruskal with union-find"]
WALK = """    graph, todo = {}, [start]
    while todo:
        if (cell := todo.pop()) not in graph:
            graph[cell] = maze.neighbours(cell)
            todo += graph[cell]
"""


def on_a_graph(text, building):
    """The same search, on an adjacency dict that it builds first."""
    heading = "def solve(maze, start, goal):\n"
    return changed(changed(text, "maze.neighbours(cell)", "graph[cell]"), heading,
                   heading + building)


DOUBTFUL = {
    "dijkstra on a graph built up front": (
        RIGHT["dijkstra on a graph built up front"], "visits", "adjacency dict"),
    "dijkstra on a graph built by walking": (on_a_graph(DIJKSTRA, WALK), "order", "adjacency dict"),
    "dfs that is BFS on a graph built up front": (
        on_a_graph(BFS, "    graph = {c: maze.neighbours(c) for c in maze.cells}\n"),
        "visits", "adjacency dict"),
    "dfs that is BFS on a graph built depth first": (
        on_a_graph(BFS, WALK), "order", "path does not follow its visits"),
    "bfs with a debug print": (
        changed(BFS, "    while queue", "    print(maze.neighbours(goal))\n    while queue"),
        "visits", "debug print"),
    "bfs that yields, with a debug print": (
        changed(SOLVER, "queue.append(near)", "queue.append(near); print(maze.neighbours(near))"),
        "visits", "never yielded"),
    "prim that opens its walls at the end": (
        changed(RIGHT["prim with keys"], "grid.open(source[cell], cell)", "pass")
        + "    for cell in sorted(source): grid.open(source[cell], cell)\n",
        "order", "may have chosen its walls in another order"),
    "prim that is Kruskal": (RIGHT["kruskal with sets"], "order", "away from the tree so far"),
    "bfs that overwrites parents": (
        changed(changed(BFS, "near not in parent", "near not in done"), "        if cell == goal",
                "        if cell in done: continue\n        done.add(cell)\n        if cell == goal"
                ).replace("    while queue", "    done = set()\n    while queue"),
        "shortest", "odd cycles.*set a cell's parent once"),
    "bfs that cannot stay put": (
        changed(BFS, "cell == goal", "cell == goal != start"), "path", "the start is the goal"),
    "dfs with no visited set": (
        changed(DFS, "if rest:", "seen.discard(near)\n                if rest:"),
        "sealed", "open room.*already visited"),
    "dfs with a set for a default": (
        changed(DFS, "goal):\n    seen = set()", "goal, seen=set()):"),
        "repeatable", "second call"),
    "dfs with globals": (RIGHT["dfs with globals"], "repeatable", "second call"),
    "dijkstra that takes 99999 for infinity": (
        changed(RIGHT["dijkstra from the textbook"], 'float("inf")', "99999"),
        "cheapest", "large weights"),
    "kruskal that loses tied walls": (
        changed(KRUSKAL, "sorted(walls)", "sorted({wall[0]: wall for wall in walls}.values())"),
        "lightest", "weigh the same"),
    "bfs that waits for Enter": (BFS + "input('Press enter')", "runs", "line 19 asked for input"),
    "bfs with an unused import": ("import not_here\n" + BFS, "runs", "not_here.*rest was checked"),
    "bfs whose helper is missing": (
        changed(BFS, "from collections", "from tools"), "runs", "could not be opened.*tools"),
}
