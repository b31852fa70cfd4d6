"""The exercises in the algorithms' records, by name, each with its algorithm."""

from mazegen.algorithms import ALGORITHMS
from mazegen.engine.algorithm import Algorithm, Exercise, OnAGraph
from mazegen.worlds.world import Trait

SHAPED = "maze"  # the one whose maze the teacher's flags shape


def _place_in_lists(record: tuple[Exercise, Algorithm]) -> tuple[bool, bool, int]:
    exercise, _ = record
    return isinstance(exercise.place, OnAGraph), exercise.name == SHAPED, exercise.digit


_RECORDS = [(exercise, algorithm) for algorithm in ALGORITHMS.values()
            for exercise in algorithm.exercises]
EXERCISES = {record[0].name: record for record in sorted(_RECORDS, key=_place_in_lists)}

# Without --exercises, dealt sheets get these, and a file the first choice that suits it.
USUAL_DEALT = ["bfs", "kruskal", "dijkstra", "maze"]
USUAL_ON_A_GRID = [["bfs", "dfs"], ["maze"], ["bfs"]]
USUAL_ON_A_GRAPH = [["graph-bfs", "graph-dijkstra"], ["graph-dijkstra"], ["graph-bfs"]]
USUAL_WITH_A_NEGATIVE_WEIGHT = [
    [name] for name, (exercise, _) in EXERCISES.items()
    if isinstance(exercise.place, OnAGraph) and Trait.NEGATIVE in exercise.place.traits]
