"""The menus of generators, solvers and racers."""

from collections.abc import Callable, Sequence
from functools import partial

from mazegen.generators import GENERATORS
from mazegen.solvers import SOLVERS

from ...screen_flags import FEWEST_RACERS, MOST_RACERS
from ...state.workspace import Workspace
from ..window import Window
from . import race
from .menu import ITEM_KEYS, Choice, Menu, numbered


def choose_generator(window: Window, work: Workspace) -> None:
    def use(name: str) -> None:
        work.show(work.settings._replace(algorithm=name))

    _choose(window, "Generator (the seed stays)", work.maker.generators, work.settings.algorithm,
            use)


def choose_solver(window: Window, work: Workspace) -> None:
    def use(name: str) -> None:
        work.document.settings = work.settings._replace(solver=name)
        work.jobs.then(partial(work.solve, name))

    _choose(window, "Solver", work.maker.solvers, work.settings.solver, use)


def choose_racers(window: Window, work: Workspace) -> None:
    """The run on screen and a rival are ticked to begin with."""
    generators, solvers, first = work.maker.generators, work.maker.solvers, work.playback.name
    family = solvers if first in solvers else generators
    first = first if first in family else work.settings.algorithm
    _tick_racers(window, work, [first, next(name for name in family if name != first)])


def _tick_racers(window: Window, work: Workspace, picked: Sequence[str], row: int = 0,
                 column: int = 0) -> None:
    """Each pick opens the menu again."""
    def toggle(name: str) -> None:
        peers = solvers if name in solvers else generators
        kept = [other for other in picked if other != name and other in peers]
        _tick_racers(window, work, kept if name in picked else [*kept, name][-MOST_RACERS:],
                     menu.row, menu.column)

    def start() -> None:
        if len(picked) < FEWEST_RACERS:
            _tick_racers(window, work, picked)
        else:
            work.jobs.then(partial(race.start, window, work, picked))

    generators, solvers = work.maker.generators, work.maker.solvers
    keys = iter(ITEM_KEYS)
    left, right = ([Choice(next(keys), f"[{'x' if name in picked else ' '}] {name}",
                           partial(toggle, name)) for name in group]
                   for group in (generators, solvers))
    go = Choice("v", "start the race", start)
    menu = Menu(window, f"Race: {', '.join(picked)}", [[go, *left], right], row, column)
    window.open(menu)
    work.notices.warn(f"Pick {FEWEST_RACERS} to {MOST_RACERS} generators, or solvers, then start.")


def _choose(window: Window, title: str, names: list[str], current: str,
            use: Callable[[str], None]) -> None:
    known = GENERATORS | SOLVERS
    choices = numbered((name, known[name].card.tagline if name in known else "your own",
                        partial(use, name)) for name in names)
    window.open(Menu(window, title, [choices], row=names.index(current)))
