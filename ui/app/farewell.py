"""The parting line: the command that brings back what was on screen."""

from mazegen.generators import GENERATORS
from mazegen.solvers import SOLVERS

from ..config.settings import Settings
from ..console import command_line, program
from .app import App


def farewell(app: App) -> str:
    what = "it again, without the edits" if app.work.document.unsaved else "this maze again"
    return f"To see {what}: {program()} {command_line(_words(app))}"


def _words(app: App) -> list[str]:
    document, student = app.work.document, app.work.maker.student
    settings, racers = app.base.origin()
    looks = Settings(theme=app.appearance.theme, style=app.appearance.style)
    if document.file and not document.generated and settings is document.settings:
        race = _race([name for name in racers if name in SOLVERS])
        return ["view", *looks.flags(), *race, *["--"] * document.file.startswith("-"),
                document.file]
    own = [name for name in (settings.algorithm, settings.solver, *racers)
           if student and name == student.name]
    flags = settings._replace(
        algorithm=settings.algorithm if settings.algorithm in GENERATORS else looks.algorithm,
        solver=looks.solver if settings.solver in own else settings.solver,
        theme=looks.theme, style=looks.style).flags()
    if racers and "--width" not in flags:  # or the race would shrink the maze to fit
        flags += "--width", str(settings.width)
    if student and own:  # whose file runs in any race that `try` starts
        return ["try", student.path, *student.flags, *flags,
                *(_race(racers) if student.name in racers else [])]
    return flags + _race(racers)


def _race(names: list[str]) -> list[str]:
    return ["--race", ",".join(names)] if names[1:] else []
