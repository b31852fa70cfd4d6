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
from ..tutor.report import summary
from ..tutor.source import Unfit
from ..tutor.tasks import Check
from ..tutor.wording import sentence
from .app import App


def setting_for(student: Student, verdict: Verdict, own: Settings) -> Settings | Document | None:
    """The maze that it failed on, or else the user's own. None if that cannot be shown."""
    if not verdict.failed:
        return own._replace(pattern=None) if Check.PATTERN in verdict.failures else own
    paper = verdict.failed.paper
    if paper.made:
        return paper.settings
    if paper.maze is None or not student.solves and not isinstance(paper.maze, Graph):
        return None
    return Document.of_world(paper.settings, "the test", paper.maze)


def gist(student: Student, verdict: Verdict) -> list[str]:
    """The panel tells a mistake, and a second copy would hide the maze."""
    words = summary(student, verdict)
    return words[1:2] if verdict.failed else words[:1]


def follow_saves(student: Student, own: Settings, app: App) -> None:
    def job() -> Job[None]:
        verdict = yield from examine(student, own)
        app.jobs.waiting.appendleft(partial(_show, app.work, student, verdict, own))

    def saved() -> None:
        try:
            if student.reread():
                app.jobs.start(f"trying {student.name}", job())
        except Unfit as unfit:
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
        work.notices.warn(*gist(student, verdict))

    where = setting_for(student, verdict, own)
    if isinstance(where, Settings):
        work.show(work.maker.with_student(where), start)
    elif where:
        work.leaving(partial(work.visit, where, start))
    else:
        work.notices.warn(*summary(student, verdict)[:2])
