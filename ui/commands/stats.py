"""`stats`: compare the generators' textures, and the solvers' work, over many seeds."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from mazegen.engine.dice import Seed, new_seed
from mazegen.engine.jobs import Job, part
from mazegen.errors import counted, printable

from ..config import values
from ..config.reader import add_flags, load
from ..config.settings import Settings
from ..console import complete, tell
from .comparison import Comparison, compare_generators, compare_solvers, seeds

MAX_RUNS = 10_000
# In a perfect, dry maze every solver finds the one path, and there is little to compare.
FOR_SOLVERS = Settings(perfect=False, mud=20)


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("config", nargs="?", metavar="CONFIG", help="a config to take mazes from")
    parser.add_argument("--runs", default="50", metavar="N",
                        help="how many seeds to average over (default: 50)")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.epilog = ("The solvers work on ALGORITHM's mazes, which have loops and "
                     f"{FOR_SOLVERS.mud}% mud\nunless PERFECT or MUD is given.\n"
                     "A SOLVER with options, such as astar:2, gets a row too.")
    add_flags(parser, unlisted=["OUTPUT_FILE", "ANIMATION", "SPEED", "THEME", "STYLE"])


def run(args: Namespace) -> int:
    runs = values.flag_number("--runs", args.runs, 1, MAX_RUNS)
    made, notices = load(args.config, args)
    solved, _ = load(args.config, args, FOR_SOLVERS)
    tell(*dict.fromkeys(notices + made.generator().notices + solved.generator().notices))
    seed = new_seed() if made.seed is None else made.seed
    generators, solvers = complete(_compare(made, solved, seeds(seed, runs)), "comparing")
    if args.json:
        print(json.dumps({
            "runs": runs, "seed": seed, "width": made.width, "height": made.height,
            "generators": _rounded(generators), "solvers": _rounded(solvers)}))
    else:
        from .printing import show_comparisons

        sample = f"{counted(runs, 'maze')} each, from seed {printable(str(seed))}"
        mud = f"{solved.mud}% mud" if solved.mud else "no mud"
        show_comparisons(generators, f"{_kind(made)}; {sample}",
                         solvers, f"{_kind(solved)}, {mud}, by {solved.algorithm}")
    return 0


def _compare(made: Settings, solved: Settings,
             seeds: Sequence[Seed]) -> Job[tuple[Comparison, Comparison]]:
    generators = yield from part(compare_generators(made, seeds), 0, 0.7)
    solvers = yield from part(compare_solvers(solved, seeds), 0.7, 1)
    return generators, solvers


def _kind(settings: Settings) -> str:
    size = f"{settings.width}x{settings.height}"
    if settings.grid != "square":
        size = f"{settings.height} across" if settings.grid == "circle" else size
        size = f"{settings.grid}, {size}"
    return f"{size}, {'perfect' if settings.perfect else 'with loops'}"


def _rounded(table: Comparison) -> Comparison:
    return {name: {figure: value and round(value, 3) for figure, value in figures.items()}
            for name, figures in table.items()}
