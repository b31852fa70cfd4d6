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


def choose_racers(window: Window, work: Workspace, picked: Sequence[str] = (),
                  row: int = 0, column: int = 0) -> None:
    """Each pick opens the menu again. Until there are two, it offers a pair of its own."""
    generators, solvers = work.maker.generators, work.maker.solvers
    first = picked[0] if picked else work.playback.name
    family = solvers if first in solvers else generators
    first = first if first in family else work.settings.algorithm
    names = picked if picked[1:] else [first, next(name for name in family if name != first)]

    def toggle(name: str) -> None:
        peers = solvers if name in solvers else generators
        kept = [other for other in picked if other != name and other in peers]
        choose_racers(window, work, kept if name in picked else [*kept, name][-MOST_RACERS:],
                      menu.row, menu.column)

    keys = iter(ITEM_KEYS)
    left, right = ([Choice(next(keys), f"[{'x' if name in picked else ' '}] {name}",
                           partial(toggle, name)) for name in group]
                   for group in (generators, solvers))
    go = Choice("v", "start the race",
                partial(work.jobs.then, partial(race.start, window, work, names)))
    menu = Menu(window, f"Race: {', '.join(names)}", [[go, *left], right], row, column)
    window.open(menu)
    work.notices.warn(f"Pick {FEWEST_RACERS} to {MOST_RACERS} generators, or solvers, then start.")


def _choose(window: Window, title: str, names: list[str], current: str,
            use: Callable[[str], None]) -> None:
    known = GENERATORS | SOLVERS
    choices = numbered((name, known[name].card.tagline if name in known else "your own",
                        partial(use, name)) for name in names)
    window.open(Menu(window, title, [choices], row=names.index(current)))
