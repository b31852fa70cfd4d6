"""The menus of generators, solvers and racers."""

from collections.abc import Callable, Sequence
from functools import partial

from mazegen import MazeError
from mazegen.algorithms import (ALGORITHMS, FURTHER_SOLVERS, GENERATORS, SOLVERS, STRUCTURAL,
                                find_solver, fitting)
from mazegen.engine.algorithm import NEEDS
from mazegen.problems.path import PATH
from mazegen.problems.spanning_tree import MINIMUM_SPANNING_TREE, SPANNING_TREE

from ....screen_flags import FEWEST_RACERS, MOST_RACERS
from ....state.workspace import Workspace
from ...window import Window
from ..menu import ITEM_KEYS, Choice, Menu, heading, numbered
from ..prompt import Prompt
from ..watching import race

_Item = tuple[str, str, Callable[[], object]]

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
    items = numbered(_described(work, [*names, *GENERATORS.variants()], use))
    if on_graph:
        lightest = [item for item in items if item.label in GENERATORS
                    and GENERATORS[item.label].problem is MINIMUM_SPANNING_TREE]
        others = [item for item in items if item not in lightest]
        _choose(window, "Spanning tree", [heading(MINIMUM_SPANNING_TREE.question), *lightest,
                                          heading(SPANNING_TREE.question), *others],
                work.playback.name, lightest[0].label)
    else:
        left_out = ", ".join(name for name in work.maker.generators if name not in names)
        _choose(window, "Generator (the seed stays)", items, work.playback.name,
                work.settings.algorithm, text=f"Only for squares: {left_out}." if left_out else "")


def choose_solver(window: Window, work: Workspace) -> None:
    def use(name: str) -> None:
        work.document.settings = work.settings._replace(solver=name)
        work.jobs.then(partial(work.run, name))

    def choose_options() -> None:
        own = Prompt(window, "Solver", _OPTIONS_HELP, "astar:octile:1.5",
                     lambda text: use(find_solver(text).name))
        window.open(Menu(window, "A* with options", [numbered([
            *((name, note, partial(use, name))
              for solver in SOLVERS.values() for name, note in solver.variants.items()),
            ("another...", "type its name", partial(window.open, own))])]))

    names, further = work.maker.solvers_for(work.playback), list(FURTHER_SOLVERS)
    items = _described(work, names, use)
    items.append(("astar:...", "another heuristic, or tie rule", choose_options))
    items += _described(work, SOLVERS.variants(), use)
    choose_other = partial(work.jobs.then, partial(_choose_other, window, work, use))
    more = Choice("m", "more...", choose_other, "in what order? how much can flow? and others")
    _choose(window, "Solver", [*numbered(items), more],
            more.label if work.settings.solver in further else work.settings.solver)


def _choose_other(window: Window, work: Workspace, use: Callable[[str], None]) -> None:
    """Open the menu of the further solvers, under the questions that they answer.

    Those that cannot run in this world come last, under what they need.
    """
    world = work.playback.made.world
    groups: dict[str, list[_Item]] = {}
    for solver in sorted(FURTHER_SOLVERS.values(), key=lambda solver: not solver.fits(world)):
        if lacked := solver.lacks(world):
            title = f"Not here: these need {NEEDS[lacked].partition(',')[0]}"
            items: list[_Item] = [
                (solver.name, solver.problem.question, partial(solver.check, world))]
        else:
            title, items = solver.problem.question, _described(work, [solver.name], use)
        groups.setdefault(title, []).extend(items)
    keys, rows = iter(ITEM_KEYS), []
    for title, items in groups.items():
        rows.append(heading(title))
        rows += [Choice(next(keys), label, action, note) for label, note, action in items]
    _choose(window, "Other questions", rows, work.playback.name)


def choose_racers(window: Window, work: Workspace) -> None:
    """Open the menu of racers, with the run on screen and a rival ticked."""
    first, maker = work.playback.name, work.maker
    generators = maker.generators_for(work.playback)
    if first in generators or work.document.kind == "maze" and not maker.solves(first):
        family, first = generators, first if first in generators else work.settings.algorithm
    else:
        family = _solvers_to_race(work, first)
        first = first if first in family else "astar"
    rivals = family if work.document.kind == "maze" else ["dijkstra", "kruskal", *family]
    if first in FURTHER_SOLVERS:
        rivals = family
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
    solvers = list(dict.fromkeys([*_solvers_to_race(work, work.playback.name),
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


def _solvers_to_race(work: Workspace, name: str) -> list[str]:
    """List the solvers that can race the one on screen, or the searches if it has no rival."""
    algorithm, world = work.playback.script.algorithm, work.playback.script.world
    own = [name] if work.maker.solves(name) else []
    rivals = [other for other in fitting(STRUCTURAL, world) if algorithm.can_race(SOLVERS[other])]
    if len({*own, *rivals}) > 1:
        return list(dict.fromkeys([*rivals, *own]))
    return list(dict.fromkeys([
        *work.maker.solvers_for(work.playback), *_RACED_VARIANTS,
        *(own if algorithm.problem is PATH else []),
        *(solver.name for solver in FURTHER_SOLVERS.values() if solver.problem is PATH)]))


def _described(work: Workspace, names: list[str], use: Callable[[str], None]) -> list[_Item]:
    """Return a menu item for each algorithm, with its tagline as the note."""
    say = work.playback.script.world.say
    return [(name, say(ALGORITHMS[name].card.tagline) if name in ALGORITHMS else "your own",
             partial(use, name)) for name in names]


def _choose(window: Window, title: str, items: list[Choice], *current: str, text: str = "") -> None:
    """Open a menu on the first of the `current` names that it has."""
    labels = [item.label for item in items]
    row = next((labels.index(name) for name in current if name in labels), 0)
    window.open(Menu(window, title, [items], row, text=text))
