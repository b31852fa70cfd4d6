"""The scene of a path or a result that a user of the library wants on a picture."""

from collections.abc import Sequence
from copy import copy
from itertools import pairwise
from typing import TypeVar

from ..engine.jobs import finish
from ..engine.run import Script
from ..errors import MazeError
from ..worlds.grid import Cells
from ..worlds.world import World
from .moments import AnyScene, Showing
from .scene import Scene

AnyWorld = TypeVar("AnyWorld", bound=World)


def path_scene(resting: AnyScene, path: Sequence[int]) -> AnyScene:
    """Return a world's scene with a path on it, whose ends are marked in place of its own."""
    world = resting.grid if isinstance(resting, Scene) else resting.world
    for a, b in pairwise(path):
        if b not in world.neighbours(a):
            raise MazeError(f"no move leads from {world.name(a)} to {world.name(b)}")
    if not path:
        return resting
    if isinstance(resting, Scene):
        return resting._replace(grid=with_ends(resting.grid, path[0], path[-1])).with_path(path)
    return resting._replace(world=with_ends(world, path[0], path[-1])).with_path(path)


def last_scene(script: Script, mud: Cells) -> AnyScene:
    """Return the scene that a run ends on."""
    return finish(Showing(script, mud).at(script.finish().count, done=True, writing=False))


def with_ends(world: AnyWorld, start: int, goal: int | None) -> AnyWorld:
    """Return a copy of a world in which a picture marks other ends."""
    world = copy(world)
    world.entry, world.exit = start, goal
    return world
