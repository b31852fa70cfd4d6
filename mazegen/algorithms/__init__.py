"""The table of algorithms. Menus, help, statistics, tests and benchmarks all read it."""

from ..engine.algorithm import Algorithm
from ..errors import MazeError
from ..worlds.world import Trait, World
from .table import AlgorithmTable

# Each name, with the module that holds its ALGORITHM. Menus keep this order.
ALGORITHMS = AlgorithmTable({
    "bfs": "searches.bfs",
    "dfs": "searches.dfs",
    "dijkstra": "searches.dijkstra",
    "dijkstra:decrease-key": "searches.dijkstra_decrease_key",
    "astar": "searches.astar",
    "greedy": "searches.greedy",
    "bidirectional": "searches.bidirectional",
    "wall-follower": "searches.wall_follower",
    "dead-end-filling": "searches.dead_end_filling",
    "bellman-ford": "searches.bellman_ford",
    "kahn": "structural.kahn",
    "topological-sort": "structural.topological_sort",
    "dfs-forest": "structural.dfs_forest",
    "kosaraju": "structural.kosaraju",
    "bipartite": "structural.bipartite",
    "bridges": "structural.bridges",
    "edmonds-karp": "structural.edmonds_karp",
    "iterative-deepening": "searches.iterative_deepening",
    "backtracker": "generators.backtracker",
    "prim": "generators.prim",
    "prim-weighted": "generators.prim_weighted",
    "prim:eager": "generators.prim_eager",
    "kruskal": "generators.kruskal",
    "hunt-and-kill": "generators.hunt_and_kill",
    "wilson": "generators.wilson",
    "aldous-broder": "generators.aldous_broder",
    "growing-tree": "generators.growing_tree",
    "eller": "generators.eller",
    "sidewinder": "generators.sidewinder",
    "binary-tree": "generators.binary_tree",
    "division": "generators.division",
})
GENERATORS = ALGORITHMS.within("generators")
# Those that can all be run unasked, for a comparison. Iterative deepening may take too long.
SEARCHES = ALGORITHMS.within("searches").without("iterative-deepening")
STRUCTURAL = ALGORITHMS.within("structural")
SOLVERS = ALGORITHMS.within("searches", "structural")
FURTHER_SOLVERS = SOLVERS.without(*SEARCHES)


def find_solver(name: str) -> Algorithm:
    """Return the solver that `name` spells, with any options, as in `astar:octile:1.5`."""
    return SOLVERS.find(name, "solver")


def find_generator(name: str, world: World | None = None) -> Algorithm:
    """Return the generator that `name` spells, in the form that suits `world`."""
    generator = GENERATORS.find(name, "generator")
    if world and Trait.UNCARVED not in world.traits and generator.on_weights:
        return GENERATORS[generator.on_weights]
    return generator


def find_algorithm(name: str, world: World | None = None) -> Algorithm:
    """Return the solver or the generator that `name` spells."""
    if is_solver(name):
        return find_solver(name)
    ALGORITHMS.find(name, "known algorithm")  # so that a refusal lists them all
    return find_generator(name, world)


def is_solver(name: str) -> bool:
    """Tell whether `name` names a solver. `dfs` does, though the backtracker answers to it too."""
    try:
        return name not in GENERATORS and bool(find_solver(str(name).partition(":")[0]))
    except MazeError:
        return False


def fitting(table: AlgorithmTable, world: World) -> list[str]:
    """List the algorithms of a table that can run in a world."""
    return [name for name, algorithm in table.items()
            if algorithm.fits(world) and find_algorithm(name, world) is algorithm]


def sure_solver(world: World) -> Algorithm:
    """Return the quickest search that is sure to find every least cost."""
    return SEARCHES["bellman-ford" if world.has_negative else "dijkstra"]
