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
from .menu import ITEM_KEYS, Choice, Menu, heading, numbered
from .prompt import Prompt

_Item = tuple[str, str, Callable[[], object]]

VARIANTS = {"astar:2": "twice the guess: quicker, but it may pay more",
            "astar:euclidean": "the straight line",
            "astar:manhattan": "across, and then down",
            "astar:octile": "diagonally, and then straight",
            "astar:zero": "no guess at all, which is Dijkstra",
            "astar:oldest": "ties go to the oldest",
            "astar:nearest": "ties go to the lowest h"}
_LIGHTEST = "prim-weighted", "kruskal"  # the generators that heed a graph's weights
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
    items = numbered(_described(work, names, use))
    if on_graph:
        _choose(window, "Spanning tree", _lightest_first(items), work.playback.name, _LIGHTEST[0])
    else:
        _choose(window, "Generator (the seed stays)", items, work.playback.name,
                work.settings.algorithm)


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
    items = [*_described(work, names, use),
             ("astar:...", "another heuristic, or tie rule", choose_options)]
    _choose(window, "Solver", numbered(items), work.settings.solver)


def choose_racers(window: Window, work: Workspace) -> None:
    """Open the menu of racers, with the run on screen and a rival ticked."""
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
    """Open the menu of racers with these ticked. Each pick opens it again."""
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


def _lightest_first(items: list[Choice]) -> list[Choice]:
    """Set Prim and Kruskal apart from the maze generators. Each item keeps its key."""
    lightest = [item for item in items if item.label.partition(":")[0] in _LIGHTEST]
    return [heading("The lightest tree"), *lightest,
            heading("Any tree: maze generators, which ignore the weights"),
            *(item for item in items if item not in lightest)]


def _choose(window: Window, title: str, items: list[Choice], *current: str) -> None:
    """Open a menu on the first of the `current` names that it has."""
    labels = [item.label for item in items]
    row = next((labels.index(name) for name in current if name in labels), 0)
    window.open(Menu(window, title, [items], row))
