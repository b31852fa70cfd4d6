"""What a [scene] sets up: a new maze or a file's world, and what runs on it."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from mazegen import Graph, MazeError
from mazegen.algorithms import GENERATORS, SOLVERS, find_algorithm, find_generator, find_solver
from mazegen.analysis.popping import MOST_CELLS

from ..config import reader, values
from ..config.settings import Settings
from ..config.world_file import WorldFile
from ..screen_flags import parse_racers
from ..state.playback import Subject
from .files import find_file, open_checked, with_file_keys
from .sections import END_KEYS, FILE_KEYS, SETTINGS, Section

TALLY, POPPING = "tally", "cycle-popping"

_ONLY_FOR_NEW_MAZES = SETTINGS - {"SEED", "SPEED", *END_KEYS.values()}


class SceneSetup(NamedTuple):
    """What a [scene] puts on the screen."""

    number: int = 0
    settings: Settings = Settings()
    runners: tuple[str, ...] = ()  # one algorithm, or a race; or none, for a file at rest
    flood: bool = False
    explain: bool = True
    file: WorldFile | None = None
    subject: Subject | None = None  # the file's, as it was when the lesson was read
    experiment: str = ""  # TALLY or POPPING, if one is shown in the place of a run
    cut: frozenset[int] = frozenset()  # the vertices on one side of a cut


def read_world(section: Section, before: SceneSetup, folder: str) -> SceneSetup:
    """Read the keys that say which world is shown. They hold for later scenes too."""
    file = section.get("FILE", partial(find_file, folder), before.file)
    if file is None:
        for key in filter(section.__contains__, FILE_KEYS):
            section.report(key, "it is for a map or a graph, and no FILE is given")
        lines = [line._replace(key=END_KEYS.get(line.key, line.key)) for line in section.lines]
    else:
        for key in filter(section.__contains__, _ONLY_FOR_NEW_MAZES):
            section.report(key, "it is for a new maze, but a FILE is open; FILE=none closes that")
        lines = [line for line in section.lines if line.key not in END_KEYS.values()]
        file = with_file_keys(section, file)
    given = reader.parse_lines(lines, section.problems)
    settings = reader.apply(before.settings, given)
    reader.check_geometry(settings, given, section.problems, line=section.number)
    subject = before.subject
    if file != before.file:
        subject = open_checked(section, file, settings) if file else None
    return before._replace(settings=settings.seeded(), file=file, subject=subject)


def read_scene(section: Section, before: SceneSetup, folder: str) -> SceneSetup:
    """Read a [scene]: its world, and what runs on it."""
    scene = read_world(section, before, folder)
    experiment = section.get("SHOW", _experiment, "")
    usual = () if scene.file or experiment else (scene.settings.algorithm,)
    scene = scene._replace(number=before.number + 1, experiment=experiment,
                           runners=section.get("RUN", partial(_runners, scene.subject), usual),
                           flood=section.get("FLOOD", values.boolean, False),
                           explain=section.get("EXPLAIN", values.boolean, before.explain))
    if experiment and (fault := _experiment_fault(scene)):
        section.report("SHOW", fault)
    return scene._replace(cut=section.get("CUT", partial(_cut_side, scene), frozenset[int]()))


def runner_named(text: str, subject: Subject | None) -> str:
    """Return an algorithm's own name, given any of its spellings."""
    if text.lower() in SOLVERS or ":" in text:  # `dfs` is also a name for the backtracker
        return find_algorithm(text.lower()).name
    with suppress(MazeError):
        return find_generator(text, world=subject.world if subject else None).name
    with suppress(MazeError):
        return find_solver(text).name
    raise values.refusal(text, "a generator or a solver; --help lists them")


def _runners(subject: Subject | None, text: str) -> tuple[str, ...]:
    """Return the algorithms that RUN names, refusing any that cannot run on the file."""
    names = tuple(runner_named(name, subject)
                  for name in (parse_racers(text) if "," in text else [text]))
    if subject is not None:
        for name in names:
            find_algorithm(name).check(subject.world)
    return names


def _cut_side(scene: SceneSetup, text: str) -> frozenset[int]:
    """Return the vertices that CUT names."""
    if not isinstance(scene.subject, Graph) or scene.runners or scene.flood:
        raise MazeError("it is for a graph at rest: a FILE, with neither RUN nor FLOOD")
    world = scene.subject.world
    vertices = {world.name(vertex): vertex for vertex in world.vertices()}
    names = [name.strip() for name in text.split(",")]
    for name in names:
        if name not in vertices:
            raise values.refusal(name, "a vertex of this graph; put commas between the names")
    if vertices.keys() == set(names):
        raise MazeError("it leaves no vertex for the other side")
    return frozenset(vertices[name] for name in names)


def _experiment(text: str) -> str:
    if text.lower() not in (TALLY, POPPING):
        raise values.refusal(text, f"{TALLY} or {POPPING}")
    return text.lower()


def _experiment_fault(scene: SceneSetup) -> str:
    """Return why the scene cannot show its experiment, or "" if it can."""
    if scene.file or scene.flood:
        return f"{scene.experiment} goes with neither FILE nor FLOOD"
    if scene.experiment == TALLY:
        has_two = len(scene.runners) == 2 and scene.runners[0] in GENERATORS
        return "" if has_two else f"{TALLY} needs two generators, as in RUN=wilson, backtracker"
    if scene.runners or scene.settings.width * scene.settings.height > MOST_CELLS:
        return f"{POPPING} takes no RUN, and a grid of up to {MOST_CELLS} cells, such as 4x4"
    return ""
