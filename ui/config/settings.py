"""Settings: one value for each config key."""

from typing import NamedTuple

from mazegen import MazeGenerator
from mazegen.algorithms import find_generator
from mazegen.decorate import patterns
from mazegen.engine.algorithm import Algorithm
from mazegen.engine.dice import Seed, new_seed
from mazegen.worlds.grid import Point
from mazegen.worlds.world import Trait

from .keys import KEYS
from .values import flag_words


class Settings(NamedTuple):
    width: int = 20
    height: int = 15
    entry: Point = (0, 0)
    exit: Point = (19, 14)
    output_file: str | None = None
    perfect: bool = True
    seed: Seed | None = None
    algorithm: str = "backtracker"
    solver: str = "bfs"
    pattern: str | None = patterns.USUAL
    pattern_file: str | None = None
    braid: int = 100
    mud: int = 0
    animation: bool = True
    speed: float | None = None
    theme: str = "dark"
    style: str = "auto"
    grid: str = "square"
    mask: str | None = None

    def seeded(self) -> "Settings":
        """Return the settings with a new seed, if they had none."""
        return self if self.seed is not None else self._replace(seed=new_seed())

    def generator(self, algorithm: Algorithm | None = None) -> MazeGenerator:
        return MazeGenerator(
            self.width, self.height, self.entry, self.exit, self.perfect, self.seed,
            algorithm or self.algorithm, self.pattern, self.pattern_file, self.braid, self.mud,
            self.grid, self.mask)

    def on_grid(self, grid: str) -> "Settings":
        """Return the settings on another grid, less the endpoints and a generator that misfits."""
        misfits = grid != "square" and Trait.SQUARE in find_generator(self.algorithm).needs
        algorithm = Settings().algorithm if misfits else self.algorithm
        return self._replace(grid=grid, algorithm=algorithm, entry=(0, 0),
                             exit=(self.width - 1, self.height - 1))

    def resized(self, width: int, height: int) -> "Settings":
        """Return the settings at another size. An endpoint in a corner stays in that corner."""
        last, new_last = (self.width - 1, self.height - 1), (width - 1, height - 1)

        def moved(point: Point, is_exit: bool) -> Point:
            if not all(place in (0, end) for place, end in zip(point, last)):
                return point
            # Across a maze one cell wide, the entry counts as near and the exit as far.
            x, y = (new if place or (is_exit and not end) else 0
                    for place, end, new in zip(point, last, new_last))
            return x, y

        return self._replace(width=width, height=height, entry=moved(self.entry, False),
                             exit=moved(self.exit, True))

    def fitted(self, width: int, height: int) -> "Settings":
        """Return `resized`, with any endpoint that would be left outside brought in."""
        new = self.resized(width, height)
        entry, exit = ((min(x, width - 1), min(y, height - 1)) for x, y in (new.entry, new.exit))
        if entry == exit:
            entry, exit = (0, 0), (width - 1, height - 1)
        return new._replace(entry=entry, exit=exit)

    def flags(self) -> list[str]:
        """Return the fewest flags that give these settings without a config, and write no file."""
        usual = Settings(output_file=self.output_file)
        usual = usual.resized(self.width, self.height)._replace(width=usual.width,
                                                                height=usual.height)
        words: list[str] = []
        for key in KEYS.values():
            if (value := getattr(self, key.field)) != getattr(usual, key.field):
                words += flag_words(key.flag, spell(value))
        is_shaped = self.grid != usual.grid or self.mask is not None
        is_typed = not isinstance(self.pattern, patterns.Usual)
        if is_shaped and is_typed and self.pattern == usual.pattern:
            words += flag_words(KEYS["PATTERN"].flag, patterns.USUAL)
        return words


def spell(value: object) -> str:
    """Spell a value as a config file would give it."""
    if isinstance(value, tuple):
        return "%d,%d" % value
    if isinstance(value, float):
        return f"{value:f}".rstrip("0").rstrip(".")
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
