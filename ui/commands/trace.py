"""`trace`: print a run's table and its result, for people, for a spreadsheet or for a program."""

import json
from argparse import ArgumentParser, Namespace
from functools import partial

from mazegen import MazeError
from mazegen.algorithms import find_generator, find_solver
from mazegen.engine.algorithm import Algorithm
from mazegen.engine.run import Script
from mazegen.engine.step_tables import by_step
from mazegen.engine.tables import Column, Kind, Table
from mazegen.formats.files import naming
from mazegen.worlds.network import Network
from mazegen.worlds.world import World

from ..config import reader, world_file
from ..console import complete, tell
from .spreadsheet import print_csv

_BY_THE_BOOK = 100  # vertices, up to which no step is spared, so the table is the screen's
_MOST_BY_STEP = 500  # vertices; each row may list them all


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE",
                        help="a maze, a map, a graph, an example's name or a config; without one, "
                             "the settings make a maze")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--csv", action="store_true", help="print the table for a spreadsheet")
    either.add_argument("--json", action="store_true", help="print the table and result as JSON")
    parser.add_argument("--summary", action="store_true", help="leave the table out")
    parser.add_argument("--by", choices=["vertex", "step"], default="vertex",
                        help="with step, a row for each vertex taken, pass or round, as on a "
                             "worksheet")
    world_file.add_flags(parser)
    reader.add_flags(parser, without=["OUTPUT_FILE", "ANIMATION", "SPEED", "THEME", "STYLE"])
    parser.epilog = ("A file is searched, unless --algorithm asks for a graph's spanning tree.\n"
                     "For a new maze, it traces the generator unless --solver is given.\n"
                     "exit status: 0 done; 1 no answer, such as no path or no order; 2 bad input")


def run(args: Namespace) -> int:
    if args.csv and args.summary:
        raise MazeError("--csv prints only the table, and --summary leaves it out; give one")
    is_world = args.file is not None and not reader.is_config(args.file)
    script = _on_file(args) if is_world else _on_new_maze(args)
    finished, world = complete(script.tabulate(), "tracing"), script.world
    table, result = finished.watch.table, finished.result
    if args.json:
        fields = {name: _with_text_keys(value) for name, value in result.fields().items()}
        print(json.dumps(_size(world) | fields
                         | ({} if args.summary else _as_data(world, table))))
    elif args.csv:
        print_csv([[column.name for column in table.columns],
                   *(map(partial(_csv_cell, world), table.columns, row.values) for row in table)])
    else:
        from .printing import show_trace

        show_trace(" ".join([f"{script.algorithm.name}.", *script.algorithm.rules(world)]), world,
                   None if args.summary else table, result.sentence())
    if result.failure and (args.json or args.csv):
        tell(result.failure)
    return int(bool(result.failure))


def _on_file(args: Namespace) -> Script:
    subject, notices, *_ = world_file.from_flags(args, args.file).open()
    settings, _ = reader.load(None, args)
    tell(*notices)
    world = subject.world
    name = (settings.solver if args.solver is not None else "auto" if args.algorithm is None
            else find_generator(settings.algorithm, world).name)
    with naming(args.file):
        return subject.checked_script(_with_table(subject.algorithm_for(name), world, args),
                                      seed=settings.seed or 0,
                                      every_edge=world.area <= _BY_THE_BOOK)


def _on_new_maze(args: Namespace) -> Script:
    world_file.without_file(args)
    settings, notices = reader.load(args.file, args)
    generator = settings.generator()
    tell(*notices, *generator.notices)
    if settings.seed is None:
        tell(f"seed {generator.seed}")
    if args.solver is None:
        generator.algorithm = _with_table(generator.algorithm, generator.lattice, args)
        return generator.script()
    solver = _with_table(find_solver(settings.solver), generator.lattice, args)
    return complete(generator.make(), "making the maze")[0].script(solver)


def _with_table(algorithm: Algorithm, world: World, args: Namespace) -> Algorithm:
    """Return the algorithm with the table that --by asks for."""
    if args.by != "step" or args.summary:
        return algorithm
    if world.area > _MOST_BY_STEP:
        raise MazeError(world.say(f"--by step is for up to {_MOST_BY_STEP} {{cells}}, and there "
                                  f"are {world.area:,}; leave it out"))
    return by_step(algorithm)


def _size(world: World) -> dict[str, object]:
    """Say what was read, if it is a graph."""
    if not isinstance(world, Network):
        return {}
    return {"vertices": world.size, "edges": world.edge_count, "directed": world.directed}


def _with_text_keys(value: object) -> object:
    """Write a dict's keys that are places as "x,y", since JSON's keys are text."""
    if not isinstance(value, dict):
        return value
    return {"%d,%d" % key if isinstance(key, tuple) else key: item for key, item in value.items()}


def _as_data(world: World, table: Table) -> dict[str, object]:
    columns = table.columns
    return {"columns": [column.name for column in columns],
            "rows": [[column.data(world, value) for column, value in zip(columns, row.values)]
                     for row in table]}


def _csv_cell(world: World, column: Column, value: object) -> object:
    """Return a value for a spreadsheet: numbers stay numbers, and what is unknown is empty."""
    data = column.data(world, value)
    is_number = column.kind is not Kind.VERTEX and type(data) in (int, float)
    return data if is_number or data is None else column.text(world, value)
