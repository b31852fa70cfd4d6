"""The menus of generators, solvers and racers."""

from collections.abc import Callable, Sequence
from functools import partial

from mazegen import MazeError
from mazegen.generators import GENERATORS
from mazegen.solvers import SOLVERS, find_solver

from ...screen_flags import FEWEST_RACERS, MOST_RACERS
from ...state.workspace import Workspace
from ..window import Window
from . import race
from .menu import ITEM_KEYS, Choice, Menu, numbered
from .prompt import Prompt

_Item = tuple[str, str, Callable[[], object]]

VARIANTS = {"astar:2": "twice the guess: quicker, but it may pay more",
            "astar:euclidean": "the straight line",
            "astar:manhattan": "across, and then down",
            "astar:octile": "diagonally, and then straight",
            "astar:zero": "no guess at all, which is Dijkstra",
            "astar:oldest": "ties go to the oldest",
            "astar:nearest": "ties go to the lowest h"}
_RACED_VARIANTS = "astar:2", "astar:euclidean"
_OPTIONS_HELP = ("After astar, with colons: manhattan, euclidean, octile or zero; a number to "
                 "multiply it by; oldest or nearest, for ties.")


def choose_generator(window: Window, work: Workspace) -> None:
    def use(name: str) -> None:
        if on_graph:
            work.run(name)
        else:
            work.show(work.settings._replace(algorithm=name))

    on_graph, names = work.playback.on_graph, work.maker.generators_for(work.playback)
    if not names:
        raise MazeError("Spanning trees need edges that go both ways, and this graph is directed.")
    _choose(window, "Spanning tree" if on_graph else "Generator (the seed stays)",
            _described(work, names, use), names, work.playback.name,
            "prim-weighted" if on_graph else work.settings.algorithm)


def choose_solver(window: Window, work: Workspace) -> None:
    def use(name: str) -> None:
        work.document.settings = work.settings._replace(solver=name)
        work.jobs.then(partial(work.run, name))

    def choose_options() -> None:
        own = Prompt(window, "Solver", _OPTIONS_HELP, "astar:octile:1.5",
                     lambda text: use(find_solver(text).name))
        window.open(Menu(window, "A* with options", [numbered([
            *((name, note, partial(use, name)) for name, note in VARIANTS.items()),
            ("another...", "type its name", partial(window.open, own))])]))

    names = work.maker.solvers_for(work.playback)
    _choose(window, "Solver", [*_described(work, names, use),
                               ("astar:...", "another heuristic, or tie rule", choose_options)],
            names, work.settings.solver)


def choose_racers(window: Window, work: Workspace) -> None:
    """The run on screen and a rival are ticked to begin with."""
    first, maker = work.playback.name, work.maker
    generators, solvers = maker.generators_for(work.playback), maker.solvers_for(work.playback)
    if first in generators or work.document.kind == "maze" and not maker.solves(first):
        family, first = generators, first if first in generators else work.settings.algorithm
    else:
        family, first = solvers, first if maker.solves(first) and first != "flood" else "astar"
    rivals = family if work.document.kind == "maze" else ["dijkstra", "kruskal", *family]
    _tick_racers(window, work, [first, next(name for name in rivals
                                            if name != first and name in family)])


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

    generators = work.maker.generators_for(work.playback)
    solvers = list(dict.fromkeys([*work.maker.solvers_for(work.playback), *_RACED_VARIANTS,
                                  *filter(work.maker.solves, picked)]))
    keys = iter(ITEM_KEYS)
    left, right = ([Choice(next(keys), f"[{'x' if name in picked else ' '}] {name}",
                           partial(toggle, name)) for name in group]
                   for group in (generators, solvers))
    go = Choice("v", "start the race", start)
    menu = Menu(window, f"Race: {', '.join(picked)}", [[go, *left], right] if left
                else [[go, *right]], row, column)
    window.open(menu)
    kinds = "generators, or solvers," if generators else "solvers,"
    work.notices.warn(f"Pick {FEWEST_RACERS} to {MOST_RACERS} {kinds} then start.")


def _described(work: Workspace, names: list[str], use: Callable[[str], None]) -> list[_Item]:
    known, say = GENERATORS | SOLVERS, work.playback.script.world.say
    return [(name, say(known[name].card.tagline) if name in known else "your own",
             partial(use, name)) for name in names]


def _choose(window: Window, title: str, items: list[_Item], names: list[str],
            *current: str) -> None:
    row = next((names.index(name) for name in current if name in names), 0)
    window.open(Menu(window, title, [numbered(items)], row))
