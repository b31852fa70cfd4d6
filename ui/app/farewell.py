"""The parting line: the command that brings back what was on screen."""

from mazegen.algorithms import GENERATORS, is_solver

from ..config.settings import Settings
from ..console import command_line, program
from .app import App


def farewell(app: App) -> str:
    document = app.work.document
    if not (document.origin or document.has_seed or app.work.maker.student):
        return ""  # no command gives it
    what = "it again, without the edits" if document.unsaved else f"this {document.kind} again"
    return f"To see {what}: {program()} {command_line(_words(app))}"


def _words(app: App) -> list[str]:
    """Return the arguments that bring back what is on screen."""
    document, student = app.work.document, app.work.maker.student
    settings, racers = app.base.origin()
    looks = Settings(theme=app.appearance.theme, style=app.appearance.style)
    if document.origin and not document.generated and settings is document.settings:
        return ["view", *looks.flags(), *_run_on_file(app), *document.origin.words()]
    own = [name for name in (settings.algorithm, settings.solver, *racers)
           if student and name == student.name]
    flags = settings._replace(
        algorithm=settings.algorithm if settings.algorithm in GENERATORS else looks.algorithm,
        solver=looks.solver if settings.solver in own else settings.solver,
        theme=looks.theme, style=looks.style).flags()
    if racers or {"--width", "--height"}.intersection(flags):  # a race would shrink it
        for flag, side in ("--width", settings.width), ("--height", settings.height):
            if flag not in flags:
                flags += flag, str(side)
    if student and own:  # whose file runs in any race that `try` starts
        return ["try", student.path, *student.flags, *flags,
                *(_race(racers) if student.name in racers else [])]
    return flags + _race(racers)


def _run_on_file(app: App) -> list[str]:
    """Return the flags that start the run or the race that is on an opened file."""
    names = [name for name in app.base.runners() if is_solver(name) or name in GENERATORS]
    if len(names) != 1:
        return _race(names)
    return ["--solver" if is_solver(names[0]) else "--algorithm", *names]


def _race(names: list[str]) -> list[str]:
    return ["--race", ",".join(names)] if names[1:] else []
