"""The flags that say how the screen starts."""

from argparse import ArgumentParser
from typing import Protocol

from mazegen import MazeError
from mazegen.algorithms import find_generator, find_solver
from mazegen.engine.algorithm import Algorithm
from mazegen.errors import quoted

from .config.keys import PANEL_VIEWS

FEWEST_RACERS, MOST_RACERS = 2, 4

_SWITCHES = {
    "--paused": "start paused",
    "--explain": "start with the lesson panel open",
    "--solve": "start with the maze made and SOLVER about to run",
    "--demo": "cycle through everything, unattended",
}


class Entrant(Protocol):
    """A student's file, as a runner in a race."""

    name: str
    solves: bool


def add_screen_flags(parser: ArgumentParser, *more: str, title: str = "on the screen") -> None:
    group = parser.add_argument_group(title)
    for flag in "--paused", "--explain", *more:
        group.add_argument(flag, action="store_true", help=_SWITCHES[flag])
    group.add_argument("--panel", choices=PANEL_VIEWS,
                       help="start with the lesson panel open, showing this")
    group.add_argument("--race", metavar="A,B[,C,D]", help="race generators, or solvers")
    parser.set_defaults(solve=False, demo=False)


def parse_racers(text: str, student: Entrant | None = None) -> list[str]:
    """Return the racers that `--race` names, after the student's file if there is one.

    `dfs` is a solver among solvers, and a generator among generators.
    """
    names = [name.strip() for name in text.split(",") if name.strip()]
    own = [student.name] if student else []
    rivals = [name for name in names if name not in own]
    if not FEWEST_RACERS <= len(own + rivals) <= MOST_RACERS:
        raise MazeError(f"a race takes {FEWEST_RACERS} to {MOST_RACERS} names, with commas between "
                        f"them, and {quoted(text)} makes {len(own + rivals)}")
    attempts = []
    for solves, find in (False, find_generator), (True, find_solver):
        found: list[Algorithm] = []
        try:
            if not student or student.solves == solves:
                for name in rivals:
                    found.append(find(name))
                break
        except MazeError as error:
            attempts.append((len(found), str(error)))
    else:
        raise MazeError("a race is between generators, or between solvers: "
                        + max(attempts, key=lambda attempt: attempt[0])[1])
    for rival in found:
        if not rival.can_race(found[0]):
            raise MazeError(f"{found[0].name} and {rival.name} answer different questions, so "
                            "they cannot race")
    return [*own, *(algorithm.name for algorithm in found)]
