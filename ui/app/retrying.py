"""A student's file on screen: which maze to show it on, and checking it again when it is saved."""

from functools import partial

from mazegen import Graph
from mazegen.engine.jobs import Job

from ..config.settings import Settings
from ..state.document import Document
from ..state.saved_file import SavedFile
from ..state.workspace import Workspace
from ..tutor import Student
from ..tutor.exam import Verdict, examine
from ..tutor.papers import Paper
from ..tutor.report import summary
from ..tutor.source import Unfit
from ..tutor.tasks import Check
from ..tutor.wording import sentence
from .app import App


def setting_for(student: Student, verdict: Verdict, own: Settings) -> Settings | Document | None:
    """The maze that it failed on, or None if that cannot be shown; or else the user's own."""
    if verdict.failed:
        return _setting_of(student, verdict.failed.paper)
    given = next((_setting_of(student, paper) for paper, _ in verdict.trials if paper.given), None)
    return given or _within_its_powers(verdict, own)


def _setting_of(student: Student, paper: Paper) -> Settings | Document | None:
    if paper.maze is None:
        return paper.settings
    if not student.solves and not isinstance(paper.maze, Graph):
        return None
    return Document.of_world(paper.settings, paper.title if paper.given else "a test maze",
                             paper.maze)


def _within_its_powers(verdict: Verdict, settings: Settings) -> Settings:
    return settings._replace(pattern=None) if Check.PATTERN in verdict.failures else settings


def gist(student: Student, verdict: Verdict) -> list[str]:
    """The panel tells a mistake, and a notice would hide the legend of its picture."""
    return [] if verdict.failed else summary(student, verdict)[:1]


def follow_saves(student: Student, own: Settings, app: App) -> None:
    def job() -> Job[None]:
        verdict = yield from examine(student, own)
        app.jobs.waiting.appendleft(partial(_show, app.work, student, verdict, own))

    def saved() -> None:
        try:
            if student.reread():
                app.jobs.start(f"trying {student.name}", job())
        except Unfit as unfit:
            app.notices.clear()
            app.notices.warn(f"{student.name} fails: {sentence(str(unfit))}")

    app.reloads.append((SavedFile(student.path), saved))


def _show(work: Workspace, student: Student, verdict: Verdict, own: Settings) -> None:
    def start() -> None:
        if student.solves or work.document.kind == "graph":
            work.run(student.name)
        work.jobs.then(settle)

    def settle() -> None:
        if work.playback.failure:
            work.player.finish()
        if verdict.failed:
            work.notices.say(f"{student.name} fails here.")
        else:
            work.notices.warn(*gist(student, verdict))

    work.notices.clear()  # they spoke of the file as it was
    # A file that passes stays on the maze that is on show, where its fix can be seen to work.
    where = (setting_for(student, verdict, own) if verdict.failed
             else _within_its_powers(verdict, work.settings))
    if not verdict.failed and (student.solves or work.document.kind == "graph"):
        start()
    elif isinstance(where, Settings):
        work.show(work.maker.with_student(where), start)
    elif where:
        work.leaving(partial(work.visit, where, start))
    else:
        work.notices.warn(*summary(student, verdict)[:2])
