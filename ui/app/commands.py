"""A command is a key and what it does. Tables of them give the hints, the help and docs/keys.md."""

from collections.abc import Callable, Iterable
from typing import Generic, Literal, TypeVar

T = TypeVar("T", contravariant=True)  # a command for any mode suits each kind of mode

ModeName = Literal["watch", "race", "play", "edit", "pick", "question", "menu", "page", "prompt"]

ARROWS = "Up", "Right", "Down", "Left"
_WAYS = "north", "east", "south", "west"


class Command(Generic[T]):
    """A key and its action, which is given the mode. `keys` has spaces between its spellings."""

    def __init__(self, keys: str, help: str, action: Callable[[T], object], hint: str = "",
                 modes: tuple[ModeName, ...] = (), waits: bool = False,
                 when: Callable[[T], object] = lambda mode: True) -> None:
        self.keys, self.help, self.action, self.when = tuple(keys.split()), help, action, when
        self.key = self.keys[0]
        self.hint = hint  # for the hint line, where earlier commands win the room
        self.modes = modes  # where it works, unless it is in one mode's own table
        self.waits = waits  # for unfinished work, such as the making of the maze


def compass(keys: Iterable[str], help: str, action: Callable[[T, int], object], hint: str = "",
            modes: tuple[ModeName, ...] = (),
            when: Callable[[T], object] = lambda mode: True) -> list[Command[T]]:
    """Return a command for each way, clockwise from north. Only the first has the hint."""
    def toward(way: int, key: str) -> Command[T]:
        return Command(key, help.format(_WAYS[way]), lambda mode: action(mode, way),
                       "" if way else hint, modes, when=when)

    return [toward(way, key) for way, key in enumerate(keys)]
