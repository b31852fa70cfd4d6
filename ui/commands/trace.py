"""`trace`: print a run's table and its result, for people, for a spreadsheet or for a program."""

import json
from argparse import ArgumentParser, Namespace
from functools import partial

from mazegen import Graph, MazeError
from mazegen.analysis.outcome import Outcome, follow
from mazegen.engine.run import Script
from mazegen.engine.tables import Column, Kind
from mazegen.errors import counted
from mazegen.formats.files import naming
from mazegen.generators import find_generator
from mazegen.solvers import find_solver
from mazegen.worlds.network import Network
from mazegen.worlds.world import World

from ..config import reader, world_file
from ..console import complete, tell
from .spreadsheet import print_csv

_MOST_NAMED = 40  # vertices of a path, in a sentence
_BY_THE_BOOK = 100  # vertices, up to which no step is spared, so the table is the screen's


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE",
                        help="a maze, a map, a graph, an example's name or a config; without one, "
                             "the settings make a maze")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--csv", action="store_true", help="print the table for a spreadsheet")
    either.add_argument("--json", action="store_true", help="print the table and result as JSON")
    parser.add_argument("--summary", action="store_true", help="leave the table out")
    world_file.add_flags(parser)
    reader.add_flags(parser, without=["OUTPUT_FILE", "ANIMATION", "SPEED", "THEME", "STYLE"])
    parser.epilog = ("A file is searched, unless --algorithm asks for a graph's spanning tree.\n"
                     "For a new maze, it traces the generator unless --solver is given.\n"
                     "exit status: 0 done; 1 no path, or a negative cycle; 2 bad input")


def run(args: Namespace) -> int:
    if args.csv and args.summary:
        raise MazeError("--csv prints only the table, and --summary leaves it out; give one")
    is_world = args.file is not None and not reader.is_config(args.file)
    script = _on_file(args) if is_world else _on_new_maze(args)
    outcome, world = complete(follow(script), "tracing"), script.world
    if args.json:
        table = {} if args.summary else _table(world, outcome)
        print(json.dumps(_size(world) | _figures(script, outcome) | table))
    elif args.csv:
        columns = outcome.table.columns
        print_csv([[column.name for column in columns],
                   *(map(partial(_csv_cell, world), columns, row.values) for row in outcome.table)])
    else:
        from .printing import show_trace

        show_trace(" ".join([f"{script.algorithm.name}.", *script.algorithm.rules(world)]), world,
                   None if args.summary else outcome.table, _result(script, outcome))
    if outcome.failure and (args.json or args.csv):
        tell(outcome.failure)
    return int(bool(outcome.failure))


def _on_file(args: Namespace) -> Script:
    subject, notices, *_ = world_file.from_flags(args, args.file).open()
    settings, _ = reader.load(None, args)
    tell(*notices)
    world = subject.world
    with naming(args.file):
        if args.algorithm is None or args.solver is not None:
            solver = find_solver(subject.usual_solver if args.solver is None else settings.solver)
            return subject.checked_script(solver, world.entry, world.exit,
                                          every_edge=world.area <= _BY_THE_BOOK)
        if not isinstance(subject, Graph):
            raise MazeError("a generator needs a graph, or a new maze; give --solver to solve this")
        return subject.tree_script(find_generator(settings.algorithm, world), settings.seed or 0,
                                   every_edge=False)


def _on_new_maze(args: Namespace) -> Script:
    world_file.without_file(args)
    settings, notices = reader.load(args.file, args)
    generator = settings.generator()
    tell(*notices, *generator.notices)
    if settings.seed is None:
        tell(f"seed {generator.seed}")
    if args.solver is None:
        return generator.script()
    return complete(generator.make(), "making the maze")[0].script(find_solver(settings.solver))


def _size(world: World) -> dict[str, object]:
    """Say what was read, if it is a graph."""
    if not isinstance(world, Network):
        return {}
    return {"vertices": world.size, "edges": world.edge_count, "directed": world.directed}


def _figures(script: Script, outcome: Outcome) -> dict[str, object]:
    world, path = script.world, outcome.path
    if script.carves:
        return {"tree": [(world.key(a), world.key(b), world.number(weight))
                         for a, b, weight in outcome.tree],
                "weight": world.number(sum(weight for *_, weight in outcome.tree))}
    order = {"order": world.keys_of(outcome.order)}
    if world.exit is None:
        return {"distances": None if outcome.failure else {
            world.key(vertex): distance for vertex, distance in outcome.distances.items()}, **order}
    return {"path": world.keys_of(path) or None, "length": len(path) - 1 if path else None,
            "cost": world.number(world.path_cost(path)) if path else None, **order}


def _table(world: World, outcome: Outcome) -> dict[str, object]:
    columns = outcome.table.columns
    return {"columns": [column.name for column in columns],
            "rows": [[column.data(world, value) for column, value in zip(columns, row.values)]
                     for row in outcome.table]}


def _csv_cell(world: World, column: Column, value: object) -> object:
    """Numbers stay numbers, and what is not known yet is empty."""
    data = column.data(world, value)
    is_number = column.kind is not Kind.VERTEX and type(data) in (int, float)
    return data if is_number or data is None else column.text(world, value)


def _result(script: Script, outcome: Outcome) -> str:
    world, path, tree = script.world, outcome.path, outcome.tree
    if script.carves:
        parts = world.area - len(tree)
        return (f"{counted(len(tree), 'edge')}, of total weight "
                f"{world.spell(sum(weight for *_, weight in tree))}."
                + f" The graph has {parts:,} parts, so this is a forest." * (parts > 1))
    if outcome.failure or not path:
        return outcome.failure or (f"{len(outcome.distances):,} of the {world.area:,} vertices are "
                                   f"in reach of {world.name(world.entry)}.")
    names = list(map(world.name, path))
    if len(names) > _MOST_NAMED:
        names[3:-3] = ["..."]
    return (f"{' -> '.join(names)}: {counted(len(path) - 1, 'move')}, at a cost of "
            f"{world.spell(world.path_cost(path))}, with {len(outcome.order):,} expanded.")
