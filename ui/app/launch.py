"""Open the screen as the flags ask, and leave it with nothing lost."""

from argparse import Namespace
from collections.abc import Callable, Sequence

from mazegen import MazeError
from mazegen.engine.jobs import Job
from mazegen.errors import printable

from .. import signals
from ..config.settings import Settings
from ..console import complete, tell, terminal_size
from ..output_file import write_output
from ..screen.events import HungUp
from ..screen.look import Appearance, look_of
from ..screen_flags import parse_racers
from ..state.document import Document
from ..state.run_maker import OwnCode, RunMaker
from .app import App
from .modes.watching.show import player_of
from .window import body_of, filling, maze_area_in

FAILED, HUNG_UP = 1, 129


def launch(settings: Settings, args: Namespace, notices: Sequence[str] = (),
           student: OwnCode | None = None, document: Document | None = None,
           then: Callable[[App], object] = lambda app: None) -> int:
    """Show a maze until the user leaves. `then` runs once it is made. Returns the exit status."""
    app = prepare(settings, args, notices, student, document, then)
    status, app.watches_files = 0, True
    try:
        status = _run(app)
        for queued in app.jobs.queue:
            if queued.writes:
                complete(queued.job, queued.label)
    finally:
        for queued in app.jobs.queue:
            queued.job.close()
        tell(*([] if student else app.first_notices), *app.notices.parting, *app.errors)
        from .farewell import farewell  # late, to keep the start quick

        if parting := farewell(app):
            tell(parting)
    return status or (FAILED if app.errors else 0)


def filling_the_terminal(settings: Settings, beside_panel: bool) -> Settings:
    """Return the settings of the largest maze that shows whole, with roomy cells."""
    return filling(settings, maze_area_in(body_of(terminal_size()), beside_panel),
                   look_of(Appearance(settings.theme, settings.style), False))


def prepare(settings: Settings, args: Namespace, notices: Sequence[str] = (),
            student: OwnCode | None = None, document: Document | None = None,
            then: Callable[[App], object] = lambda app: None) -> App:
    """Return the program, ready for its first frame."""
    maker = RunMaker(student)
    settings = maker.with_student(settings.seeded())
    racers = [] if args.race is None else parse_racers(args.race, student)
    if document is None:
        blank, more = maker.blank(settings)
        document, notices = Document(settings, blank), [*notices, *more]
    app = App(maker, document)
    document.settings = document.settings._replace(solver=settings.solver)
    work, app.first_notices = app.work, list(notices)
    app.notices.warn(*notices)
    if view := vars(args).get("panel"):
        app.panel_view = view
    app.explain = bool(args.explain or view or student or document.fits_beside_panel)
    if document.generated:
        app.jobs.start("making the maze", _make_and_write(app, document),
                       writes=bool(settings.output_file))
    else:
        app.jobs.start("finding the path", document.subject.find_path())
    if args.paused:
        work.player.seek(0)
        work.paused = True

    def begin() -> None:
        if racers:
            from .modes.watching.race import start

            sized = any(map(vars(args).get, ("width", "height", "config")))
            start(app, work, racers, shrink=not sized)
        elif args.solve or (student and student.solves):
            work.run(settings.solver)
        elif document.kind == "graph" and (student or vars(args).get("algorithm")):
            work.run(settings.algorithm)
        app.jobs.then(settle)

    def settle() -> None:
        player = player_of(app)
        if student and player.leader.failure and not racers:
            player.finish()
        elif args.paused and settings.animation:
            player.seek(0)
        if args.demo:
            from .modes.watching.demo import Demo

            app.guide = Demo(app, work)
        then(app)
        if app.guide:  # it leads the way, and leaves no pause behind
            work.paused = False

    app.jobs.then(begin)
    return app


def _make_and_write(app: App, first: Document) -> Job[None]:
    def told(message: str) -> None:
        app.first_notices.append(message)
        app.notices.warn(message)

    yield from app.work.make_maze(first)
    if first.settings.output_file:
        write_output(first.maze, first.settings.output_file, told)


def _run(app: App) -> int:
    try:
        from .loop import run
    except ImportError as error:
        for queued in app.jobs.queue:
            complete(queued.job, queued.label)
        raise MazeError("the screen needs curses; on Windows, get it with: "
                        "python -m pip install windows-curses (on an ARM computer, install the x64 "
                        "build of Python first, and run that command with it)") from error
    try:
        try:
            run(app)
        finally:  # apart from the rescue, since a hang-up's signal may come as late as this
            if _left_edits_unsaved(app):
                signals.ignore()
        return 0
    except HungUp:
        return HUNG_UP
    except Exception as error:
        app.errors.append(f"Sorry, this is a bug in A-Maze-ing: {_describe(error)}")
        return FAILED
    finally:
        if _left_edits_unsaved(app):
            from .modes.menus.saving import rescue

            app.errors.append(rescue(app.work.document))


def _left_edits_unsaved(app: App) -> bool:
    """Tell whether the screen has closed with no chance to ask about unsaved edits."""
    return app.running and app.work.document.unsaved


def _describe(error: Exception) -> str:
    from traceback import extract_tb

    place = extract_tb(error.__traceback__)[-1]
    return printable(f"{error!r} in {place.name}, line {place.lineno}")
