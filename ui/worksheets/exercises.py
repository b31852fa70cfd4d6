"""The exercises in the algorithms' records, by name, each with its algorithm."""

from mazegen.algorithms import ALGORITHMS
from mazegen.engine.algorithm import Algorithm, Exercise, InAMaze, OnAGraph
from mazegen.worlds.world import Trait


def is_shaped_by_flags(exercise: Exercise) -> bool:
    """Tell whether the teacher chooses an exercise's maze."""
    return isinstance(exercise.place, InAMaze) and not exercise.place.maze


def _listing_order(record: tuple[Exercise, Algorithm]) -> tuple[bool, bool, int]:
    """Sort the exercises in small mazes first, then the plain maze, and then those on graphs."""
    exercise, _ = record
    return isinstance(exercise.place, OnAGraph), is_shaped_by_flags(exercise), exercise.number


_RECORDS = [(exercise, algorithm) for algorithm in ALGORITHMS.values()
            for exercise in algorithm.exercises]
EXERCISES = {record[0].name: record for record in sorted(_RECORDS, key=_listing_order)}
EXERCISE_NAMES = {exercise.number: exercise.name for exercise, _ in _RECORDS}
assert len(EXERCISE_NAMES) == len(EXERCISES) == len(_RECORDS), "two share a name or a number"

# Without --exercises, dealt sheets get these, and a file the first choice that suits it.
USUAL_DEALT = ["bfs", "kruskal", "dijkstra", "maze"]
USUAL_ON_A_GRID = [["bfs", "dfs"], ["maze"], ["bfs"]]
USUAL_ON_A_GRAPH = [["graph-bfs", "graph-dijkstra"], ["graph-dijkstra"], ["graph-bfs"]]
USUAL_WITH_A_NEGATIVE_WEIGHT = [
    [name] for name, (exercise, _) in EXERCISES.items()
    if isinstance(exercise.place, OnAGraph) and Trait.NEGATIVE in exercise.place.traits]
