"""The menus of generators, solvers and racers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from mazegen.generators import GENERATORS
from mazegen.solvers import SOLVERS

from ...screen_flags import FEWEST_RACERS, MOST_RACERS
from .. import actions
from . import race
from .menu import ITEM_KEYS, Choice, Menu, numbered

if TYPE_CHECKING:
    from ..app import App


def choose_generator(app: "App") -> None:
    def use(name: str) -> None:
        actions.show(app, app.settings._replace(algorithm=name))

    _choose(app, "Generator (the seed stays)", app.maker.generators, app.settings.algorithm, use)


def choose_solver(app: "App") -> None:
    def use(name: str) -> None:
        app.document.settings = app.settings._replace(solver=name)
        app.jobs.then(partial(actions.solve, app, name))

    app.jobs.then(app.base.finish_making)
    _choose(app, "Solver", app.maker.solvers, app.settings.solver, use)


def choose_racers(app: "App", picked: Sequence[str] = (), row: int = 0, column: int = 0) -> None:
    """Each pick opens the menu again. Until there are two, it offers a pair of its own."""
    generators, solvers = app.maker.generators, app.maker.solvers
    first = picked[0] if picked else app.watch.playback.name
    family = solvers if first in solvers else generators
    first = first if first in family else app.settings.algorithm
    names = picked if picked[1:] else [first, next(name for name in family if name != first)]

    def toggle(name: str) -> None:
        peers = solvers if name in solvers else generators
        kept = [other for other in picked if other != name and other in peers]
        choose_racers(app, kept if name in picked else [*kept, name][-MOST_RACERS:],
                      menu.row, menu.column)

    keys = iter(ITEM_KEYS)
    left, right = ([Choice(next(keys), f"[{'x' if name in picked else ' '}] {name}",
                           partial(toggle, name)) for name in group]
                   for group in (generators, solvers))
    go = Choice("v", "start the race", partial(app.jobs.then, partial(race.start, app, names)))
    menu = Menu(app, f"Race: {', '.join(names)}", [[go, *left], right], row, column)
    app.open(menu)
    app.warn(f"Pick {FEWEST_RACERS} to {MOST_RACERS} generators, or solvers, then start.")


def _choose(app: "App", title: str, names: list[str], current: str,
            use: Callable[[str], None]) -> None:
    known = GENERATORS | SOLVERS
    choices = numbered((name, known[name].card.tagline if name in known else "your own",
                        partial(use, name)) for name in names)
    app.open(Menu(app, title, [choices], row=names.index(current)))
