"""Find an algorithm by any of its usual spellings."""

import re
from collections.abc import Mapping

from ..errors import MazeError, nearest, quoted
from .steps import Algorithm


def _plain(name: str) -> str:
    """'Hunt & Kill', 'hunt_and_kill' and 'HuntAndKill algorithm' come out the same."""
    spelled = name.lower().replace("*", "star").replace("&", "and")
    return re.sub(r"[\W_]+", "", spelled).removesuffix("algorithm").removesuffix("s")


def look_up(name: object, table: Mapping[str, Algorithm], kind: str) -> Algorithm:
    """`auto` and `default` give the table's first entry."""
    if isinstance(name, str):
        if name in table:
            return table[name]
        if _plain(name) in ("auto", "default"):
            return next(iter(table.values()))
        for algorithm in table.values():
            if _plain(name) in map(_plain, (algorithm.name, *algorithm.aliases)):
                return algorithm
    guess = nearest(name.lower(), table) if isinstance(name, str) else None
    hint = f" (did you mean {guess}?)" if guess else ""
    raise MazeError(f"{quoted(name)} is not a {kind}{hint}; choose from {', '.join(table)}")
