"""A student's file on screen: which maze to show it on, and checking it again when it is saved."""

from functools import partial

from mazegen import Graph
from mazegen.engine.jobs import Job

from ..config.settings import Settings
from ..state.document import Document
from ..state.saved_file import SavedFile
from ..state.workspace import Workspace
from ..tutor.debugger.replay import WRONG_TURN, WRONG_VISIT
from ..tutor.marking.report import refusal, summary
from ..tutor.marking.verdict import Verdict
from ..tutor.mazes.cases import Case
from ..tutor.shared.run_log import Check
from ..tutor.shared.source import Unrunnable
from ..tutor.student import Student
from .app import App

_LOOKS = "solver", "animation", "speed", "theme", "style"  # the user's, even on a test maze


def setting_for(verdict: Verdict, own: Settings) -> Settings | Document | None:
    """Return the maze that it failed on (None if that cannot be shown), or else the user's own."""
    if verdict.failed:
        return _setting_of(verdict, verdict.failed.case, own)
    given = next((_setting_of(verdict, case, own) for case, _ in verdict.trials
                  if case.check is Check.MAZE), None)
    return given or _without_failed_pattern(verdict, own)


def _setting_of(verdict: Verdict, case: Case, own: Settings) -> Settings | Document | None:
    settings = case.settings._replace(**{field: getattr(own, field) for field in _LOOKS})
    if case.maze is None:
        return settings
    if not verdict.source.solves and not isinstance(case.maze, Graph):
        return None
    return Document.of_world(settings, case.title if case.check is Check.MAZE else "a test maze",
                             case.maze)


def _without_failed_pattern(verdict: Verdict, settings: Settings) -> Settings:
    """Drop the pattern, if the file is right only on whole rectangles."""
    return settings._replace(pattern=None) if Check.PATTERN in verdict.faults else settings


def gist(verdict: Verdict) -> list[str]:
    """Return the notice for a verdict. A failure has none, as it would hide the legend."""
    return [] if verdict.failed else summary(verdict)[:1]


def begin_debugging(student: Student, own: Settings, app: App) -> None:
    """Go to the first wrong decision, and check the file again whenever it is saved."""
    def job() -> Job[None]:
        verdict = yield from student.examine(own)
        app.jobs.waiting.appendleft(partial(_show, app.work, student, verdict, own))

    def saved() -> None:
        try:
            if student.reread():
                app.jobs.start(f"trying {student.name}", job())
        except Unrunnable as error:
            app.notices.clear()
            app.notices.warn(refusal(student.name, error))

    app.reloads.append((SavedFile(student.path), saved))
    _go_to_mistake(app.work)


def _go_to_mistake(work: Workspace) -> None:
    """Pause a failed run at the decision that led to its result, or else at its end."""
    if work.playback.failure:
        steps = enumerate(work.playback.script.start().steps, 1)
        work.player.seek(next((index for index, (step, _, _) in steps
                               if step in (WRONG_TURN, WRONG_VISIT)), work.player.total))


def _show(work: Workspace, student: Student, verdict: Verdict, own: Settings) -> None:
    """Play a file that has just been saved and judged again."""
    def start() -> None:
        if student.solves or work.document.kind == "graph":
            work.run(student.name)
        work.jobs.then(settle)

    def settle() -> None:
        _go_to_mistake(work)
        if verdict.failed:
            work.notices.say(f"{student.name} fails here.")
        else:
            work.notices.warn(*gist(verdict))

    work.notices.clear()  # they spoke of the file as it was
    # A file that passes stays on the maze that is on show, where its fix can be seen to work.
    where = (setting_for(verdict, own) if verdict.failed
             else _without_failed_pattern(verdict, work.settings))
    if not verdict.failed and (student.solves or work.document.kind == "graph"):
        start()
    elif isinstance(where, Settings):
        work.show(work.maker.with_student(where), start)
    elif where:
        work.leaving(partial(work.visit, where, start))
    else:
        work.notices.warn(*summary(verdict)[:2])
