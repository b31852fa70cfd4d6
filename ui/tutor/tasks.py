"""What a teacher can ask of a file, and the checks that make up its mark."""

from typing import NamedTuple

from ..config.values import flags_for
from ..config.world_file import WorldFile
from .shared.run_log import Check

OF_VISITS = (Check.VISITS, Check.ORDER, Check.EFFORT)  # these need to see a search's order
# These tell one algorithm from another.
OF_THE_TASK = (Check.SHORTEST, Check.CHEAPEST, Check.LIGHTEST, Check.COSTS, Check.ORDER,
               Check.EFFORT)


class TaskRules(NamedTuple):
    """What `--as` asks for."""

    function: str
    checks: tuple[Check, ...]
    praise: str  # what a pass has shown


_SEARCH = (Check.VISITS, Check.SEALED)
_TREE = (Check.LIGHTEST, Check.COSTS, Check.ORDER)
TASKS = {
    "bfs": TaskRules("solve", (*_SEARCH, Check.SHORTEST, Check.ORDER),
                     "Its paths had the fewest moves, and it visited cells in order of distance."),
    "dfs": TaskRules("solve", (*_SEARCH, Check.ORDER), "It visited cells in a depth-first order."),
    "dijkstra": TaskRules("solve", (*_SEARCH, Check.CHEAPEST, Check.COSTS, Check.ORDER),
                          "Its paths were the cheapest, and it visited cells in order of cost."),
    "astar": TaskRules("solve", (*_SEARCH, Check.CHEAPEST, Check.COSTS, Check.EFFORT),
                       "Its paths were the cheapest, and it visited fewer cells than Dijkstra's "
                       "algorithm must."),
    "prim": TaskRules("generate", _TREE,
                      "Its trees were the lightest, and it grew each as one piece."),
    "kruskal": TaskRules("generate", _TREE,
                         "Its trees were the lightest, and it took the lightest walls first."),
}


class Requirements(NamedTuple):
    """What the command's flags ask of every file."""

    task: str = ""  # a key of `TASKS`, if one is stated
    shortest: bool = False
    maze_file: WorldFile | None = None  # the teacher's own
    pattern: str | None = None  # one that was asked for by name
    needs_pattern: bool = False  # a generator must cope with solid cells

    @property
    def function(self) -> str:
        """Return the function that a file must define, or '' if either will do."""
        return TASKS[self.task].function if self.task else ""

    def checks(self, solves: bool) -> list[Check]:
        """List the checks that count for a solver, or for a generator."""
        wanted = [Check.RUNS, Check.PATH if solves else Check.PERFECT, Check.REPEATABLE]
        if self.task:
            wanted += TASKS[self.task].checks
        if solves and self.shortest and Check.CHEAPEST not in wanted:
            wanted.append(Check.SHORTEST)
        if self.maze_file:
            wanted.append(Check.MAZE)
        if not solves and self.needs_pattern:
            wanted.append(Check.PATTERN)
        return [check for check in Check if check in wanted]

    @property
    def flags(self) -> list[str]:
        """Return the flags that set these requirements again."""
        file = self.maze_file
        given = {"as": self.task or None, "pattern": self.pattern, "maze": file and file.name}
        return [*(["--shortest"] if self.shortest else []), *flags_for(given),
                *(file.flags() if file else [])]
