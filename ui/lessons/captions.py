"""The figures that a caption quotes, as in `{astar:1.5.cost}`: checking them, and filling them."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from mazegen import Maze, MazeError
from mazegen.analysis.figures import texture
from mazegen.errors import quoted
from mazegen.formats.grid.hexfile import parse_point
from mazegen.problems.spanning_tree import TOTAL_WEIGHT

from ..state.playback import Playback, Subject
from .scenes import POPPING, TALLY, SceneSetup, runner_named

FIGURES = {"": ("steps", "expanded", "length", "cost", "weight", "dead_ends", "cheapest",
                "vertices", "edges"),
           TALLY: ("steps", "mazes", "seen", "fewest", "most"), POPPING: ("steps", "arrows")}

# Only the solvers that take options can have a colon, so a caption's `{A:0.5}` is just text.
_PLACEHOLDER = re.compile(r"\{(?:(?P<runner>[\w-]+|(?:astar|greedy):[\w:.]+)\.)?(?P<figure>\w+)\}"
                          r"|\{distance\((?P<place>[^{}]{1,200})\)\}")


def checked(scene: SceneSetup, text: str) -> str:
    """Refuse figures that the scene lacks, and return the text with runners' names in full."""
    def check(match: re.Match[str]) -> str:
        runner, figure, place = match.groups()
        if place and not scene.file:
            raise MazeError(f"{quoted(match[0])} needs a FILE")
        if place and scene.subject:
            _vertex(scene.subject, place)
        if runner and runner not in scene.runners:
            with suppress(MazeError):
                runner = runner_named(runner, scene.subject)
        if figure and (figure not in known or runner not in (None, *scene.runners)):
            raise MazeError(f"{quoted(match[0])} is not a figure of this scene; write one of "
                            f"{', '.join(known)}, after a runner's name and a dot in a race")
        return f"{{{runner}.{figure}}}" if runner else match[0]

    known = FIGURES[scene.experiment]
    return _PLACEHOLDER.sub(check, text)


def fill_from_runs(playbacks: Sequence[Playback], text: str) -> str:
    """Fill in the runs' figures. One that a run lacks, such as a solver's weight, prints as ?."""
    def fill(match: re.Match[str]) -> str:
        playback = next(each for each in playbacks if match["runner"] in (None, each.name))
        figure = (_distance(playback.made, match["place"]) if match["place"]
                  else _figure(playback, match["figure"]))
        return "?" if figure is None else str(figure)

    return _PLACEHOLDER.sub(fill, text)


def fill_from_experiment(figures: Mapping[str | None, Mapping[str, int]], text: str) -> str:
    """Fill in an experiment's `figures`, which are by runner, and under None for the whole."""
    return _PLACEHOLDER.sub(lambda match: f"{figures[match['runner']][match['figure']]:,}", text)


def _figure(playback: Playback, name: str) -> object:
    """Return one of a run's `FIGURES`, or None if it has no such figure."""
    subject, search = playback.made, playback.search
    world = subject.world
    if name == "dead_ends":
        return f"{texture(subject).dead_ends:.0f}%" if isinstance(subject, Maze) else None
    if name == "cheapest":
        return None if world.exit is None else _least_cost(subject, world.exit)
    if name == "steps":
        return playback.timeline.total
    if name == "vertices":
        return world.area
    if name == "edges":
        return len(world.edges())
    if name == "length" and search:
        return search.length
    if name == "length":
        return len(subject.shortest_path) - 1 if subject.shortest_path else None
    if name == "cost" and search:
        return search.spelled_cost if search.route else None
    return playback.result.figures().get(TOTAL_WEIGHT if name == "weight" else name)


def _distance(subject: Subject, place: str) -> str | None:
    with suppress(MazeError):  # the file may have changed, and a field may be smaller
        return _least_cost(subject, _vertex(subject, place))
    return None


def _least_cost(subject: Subject, vertex: int) -> str | None:
    with suppress(MazeError, KeyError):  # a negative cycle, or no way there
        return f"{round(subject.distances()[subject.world.key(vertex)], 2):.15g}"
    return None


def _vertex(subject: Subject, place: str) -> int:
    """Return the vertex that a caption names: by x,y on a grid, or by name."""
    point = None if subject.kind == "graph" else parse_point(place)
    return subject.world.vertex(point or place.strip())
