"""Two generators make 3x3 mazes by the thousand, and a bar for each maze counts it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil

from mazegen.algorithms import GENERATORS
from mazegen.analysis.tally import SIDE, Tally, every_maze
from mazegen.engine.dice import Seed
from mazegen.engine.marks import Mark

from ....screen.canvas import Line, Rect, Span, Style
from ....screen.look import Look
from ....state.workspace import Workspace
from ...window import Window
from .experiment import Experiment

FAIR_SHARE = 50  # of each maze, by the end
BARS_IN_A_ROW = 32

_TEXT_ROWS = 4


@lru_cache(maxsize=2)  # a lesson sets its scene afresh for each step back
def _tally(name: str, seed: Seed) -> Tally:
    return Tally(GENERATORS[name], seed)


class TallyShow(Experiment):
    title = f"tally of {SIDE}×{SIDE} mazes"

    def __init__(self, window: Window, work: Workspace, names: Sequence[str]) -> None:
        self.tallies = [_tally(name, work.settings.seed or 0) for name in names]
        super().__init__(window, work, names, FAIR_SHARE * len(every_maze()))

    def copy(self) -> Experiment:
        return TallyShow(self.window, self.work, self.names)

    def prepare(self, step: int) -> None:
        for tally in self.tallies:
            tally.make(step)

    def figures(self) -> Mapping[str | None, Mapping[str, int]]:
        """Return the counts at the step that the player is heading for."""
        each = [_figures(tally.counts(self.player.leader.timeline.target))
                for tally in self.tallies]
        return {None: each[0], **dict(zip(self.names, each))}

    def lane(self, look: Look, area: Rect, place: int) -> Sequence[Line]:
        tally, width = self.tallies[place], max(1, area.width // BARS_IN_A_ROW)
        figures = _figures(counts := tally.counts(self.player.index))
        starts = range(0, len(counts), BARS_IN_A_ROW)
        height = max(1, (area.height - _TEXT_ROWS) // len(starts))
        return [[(tally.name, look.strong)],
                *(_chart_row(look, counts[start:start + BARS_IN_A_ROW], row, height, width)
                  for start in starts for row in reversed(range(height))), [],
                [("{seen} of {mazes}".format(**figures), look.accent),
                 (" mazes have come up", look.text)],
                [("each from ", look.text),
                 ("{fewest:,} to {most:,}".format(**figures), look.accent), (" times", look.text)]]

    def legend(self, look: Look) -> Sequence[Line]:
        full = _glyphs(look)[-1]
        return [[(full, _bar_style(look, 0)), (" one bar for each maze", look.dim)],
                [_bar(look, 2 * FAIR_SHARE + 1, 0, 1), (" too tall to show", look.dim)]]


def _figures(counts: Sequence[int]) -> dict[str, int]:
    return {"steps": sum(counts), "mazes": len(counts), "fewest": min(counts), "most": max(counts),
            "seen": len(counts) - counts.count(0)}


def _chart_row(look: Look, counts: Sequence[int], row: int, height: int, width: int) -> Line:
    """Return one row of a bar chart, whose `height` holds twice the fair share."""
    bars = (_bar(look, count, row, height) for count in counts)
    return [("".join(glyph * width for glyph, _ in run), style)
            for style, run in groupby(bars, key=lambda bar: bar[1])]


def _bar(look: Look, count: int, row: int, height: int) -> Span:
    glyphs = _glyphs(look)
    if count > 2 * FAIR_SHARE:
        return glyphs[-1] if look.colours else "^", _bar_style(look, count)
    if not count:
        return " " if row else ".", look.dim
    share = min(1, max(0, count / (2 * FAIR_SHARE) * height - row))
    return glyphs[ceil(share * (len(glyphs) - 1))], _bar_style(look, count)


def _glyphs(look: Look) -> str:
    return " _=#" if look.style == "ascii" else " ▁▂▃▄▅▆▇█"


def _bar_style(look: Look, count: int) -> Style:
    mark = Mark.REJECTED if count > 2 * FAIR_SHARE else Mark.PATH
    return look.text._replace(fg=look.solids[mark]) if look.colours else look.text
