"""`export OUT.html`: start the app as the screen would, and save what it shows as a web page."""

from argparse import Namespace
from collections.abc import Callable, Set

from mazegen import MazeError
from mazegen.formats.files import shown, write_text
from mazegen.render.pictures.picture_files import check_size

from .. import lessons
from ..app.app import App
from ..app.launch import prepare
from ..app.modes.lessons.lesson import begin
from ..config import reader, world_file
from ..config.keys import KEYS
from ..config.settings import Settings
from ..console import complete, tell
from ..lessons.reader import read_lesson
from ..screen.panel.panel import views_of
from ..state.document import Document
from ..webpage.film import Film
from ..webpage.lessons import LessonRecorder
from ..webpage.page import packed
from ..webpage.runs import RunRecorder
from .lesson import first_settings
from .view import document_for

MOST_CELLS = 40_000

_RUN_FLAGS = "maze", "race", "solve", "solution", "flood", "explain", "panel", "paused"
_FILE_KEYS = {"SOLVER", "ALGORITHM", "SEED", "SPEED", "THEME", "STYLE"}  # those that --maze uses


def save(out: str, args: Namespace, check_settings: Callable[[Settings, Set[str]], None]) -> None:
    """Write the page. `check_settings` is given the settings, and the keys that have an effect."""
    _check_request(args)
    settings, document, notices = _source(args)
    check_settings(settings, _used_keys(args, document))
    tell(*notices)
    film, html = packed(_run(settings, document, args) if args.lesson is None
                        else _lesson(settings, args))
    write_text(out, html)
    if len(film.frames) < film.steps:
        tell(f"wrote {shown(out)}, with {len(film.frames):,} frames of its {film.steps:,} steps")
    else:
        tell(f"wrote {shown(out)}")


def _check_request(args: Namespace) -> None:
    """Refuse flags that a page cannot obey, or not together."""
    if args.step is not None:
        raise MazeError("--step draws one moment; end the name in .png, .svg or .txt")
    for other in "race", "solution":
        if args.flood and getattr(args, other):
            raise MazeError(f"a page shows one run or one race; give --flood or --{other}, "
                            "not both")
    if args.race and args.panel:
        raise MazeError("a race has no panel; give --race or --panel, not both")


def _used_keys(args: Namespace, document: Document | None) -> Set[str]:
    """Return the keys that have an effect on the page."""
    used: Set[str] = _FILE_KEYS if document else KEYS.keys()
    solves = args.solve or args.solution
    if args.race or not solves:
        used = used - {"SOLVER"}
    if document and (args.race or solves or args.flood):
        used = used - {"ALGORITHM"}
    return used


def _source(args: Namespace) -> tuple[Settings, Document | None, list[str]]:
    """Return the settings, the document that --maze names, and any notices."""
    if args.maze is None:
        world_file.without_file(args)
        settings, notices = reader.load(args.config, args)
        return settings, None, notices
    if args.config:
        raise MazeError("a page shows the maze of a config or of --maze; give only one")
    return document_for(args, args.maze, briefly=False)


def _lesson(looks: Settings, args: Namespace) -> Film:
    """Record the lesson, in the theme and the style of `looks`."""
    given = [f"--{name}" for name in _RUN_FLAGS if getattr(args, name)] + [
        key.flag for key in KEYS.values()
        if key.name not in ("THEME", "STYLE") and getattr(args, key.field) is not None]
    if given or args.config:
        raise MazeError("a lesson sets its own scenes, and takes only --theme and --style; "
                        f"leave out {', '.join(given) or 'the config'}")
    lesson = read_lesson(lessons.locate(args.lesson))
    for stop in lesson.stops:
        _check_size(stop.scene.settings)
    app = prepare(first_settings(lesson, looks, args), args,
                  then=lambda app: begin(app, app.work, lesson))
    return complete(LessonRecorder(app).record(), "recording")


def _run(settings: Settings, document: Document | None, args: Namespace) -> Film:
    """Record the run or the race that the flags ask for."""
    def flood(app: App) -> None:
        if args.flood:
            app.base.flood()

    _check_size(settings)
    if document is None and settings.seed is None:
        settings = settings.seeded()
        tell(f"seed {settings.seed}")
    # A file has no making to show.
    args.solve |= args.solution or bool(document and not args.flood and not args.algorithm)
    recorder = RunRecorder(prepare(settings._replace(output_file=None, animation=True), args,
                                   document=document, then=flood))
    notices = [recorder.without_keys(notice) for notice in recorder.app.notices.messages]
    if not recorder.player.total:
        raise MazeError(" ".join(notices) or "this run has no steps to show")
    views = views_of(recorder.player.leader.timeline.board)
    if args.panel and args.panel not in views:
        raise MazeError(f"{recorder.player.leader.name} has no {args.panel}; "
                        f"give --panel {' or '.join(views)}")
    if args.race and args.explain:
        notices.append("ignored, since a race has no panel: --explain")
    tell(*notices)
    return complete(recorder.record(autoplay=not args.paused), "recording")


def _check_size(settings: Settings) -> None:
    check_size("a web page", MOST_CELLS, settings.width, settings.height, settings.grid,
               ".gif" if settings.grid == "square" else ".png")
