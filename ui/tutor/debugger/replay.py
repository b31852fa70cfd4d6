"""The log of a run as an algorithm like any other, to be played, rewound and raced."""

from itertools import starmap, takewhile
from typing import Any, NamedTuple

from mazegen.engine.algorithm import Algorithm, Card, Inputs
from mazegen.engine.marks import Mark
from mazegen.engine.result import Result
from mazegen.engine.steps import Event, Shape, Step, Steps, StepsTo
from mazegen.engine.watch import Watch
from mazegen.problems.path import PATH, Search
from mazegen.problems.spanning_tree import SPANNING_TREE
from mazegen.worlds.world import World

from ..shared.line_log import LineRun
from ..shared.plain_world import Cells, PlainWorld
from ..shared.run_log import ActKind, Finding, RunLog, WrongTurn
from ..shared.source import SourceFile
from ..shared.wording import sentence
from .program_state import ProgramState

_VISIT = Step("visit", "Line {line} visits {b}.", mark=Mark.VISITED, expands=True, notable=True)
ACTS = {
    ActKind.OPEN: Step("open", "Line {line} opens the wall from {a} to {b}.", carves=True,
                       mark=Mark.FLOOR, notable=True),
    ActKind.VISIT: _VISIT,
    ActKind.ASK: _VISIT,
    ActKind.TRACE: Step("return", "{b} is on the path that was returned.", mark=Mark.PATH,
                        traces=True),
    ActKind.GIVE_UP: Step("return", "No path was returned, and rightly: the exit is sealed off.",
                          Shape.NOTHING, fails=True),
}
MISTAKE = Step("mistake", "{mistake}", Shape.NOTHING, fails=True)
MISTAKE_AT_CELLS = Step("mistake", "{mistake}", rejects=True, fails=True)
MISTAKE_AT_WALL = Step("mistake", "{mistake}", Shape.WALL, rejects=True, fails=True)
WRONG_TURN = Step("mistake", "{wrong_turn}", Shape.WALL, rejects=True, notable=True)
WRONG_VISIT = Step("mistake", "{wrong_turn}", rejects=True, notable=True)
_SAYS = "Line {line} {effect}."
EARLY_LINE = Step("line", _SAYS, Shape.NOTHING)
LINE = Step("line", _SAYS)  # the cell that was visited last stays lit
LINK = Step("line", _SAYS, links=True)
FIND = Step("line", _SAYS, links=True, mark=Mark.FRONTIER)  # a link from a cell not yet visited

CARD = Card(idea="Your own algorithm, played back from a recording of its run.",
            time="Count its visits as the maze grows.", memory="Watch its lists, sets and dicts.",
            result="Just what your code did: nothing is repaired.",
            elsewhere="Race it against the built-in algorithms.")


class Recording(NamedTuple):
    """A student's run, ready to be played."""

    algorithm: Algorithm
    mistake: str  # empty if the run was right


def recording(source: SourceFile, plain: PlainWorld, log: RunLog, finding: Finding | None,
              by_line: bool) -> Recording:
    """Turn a log into an algorithm, whose steps are its visits and, `by_line`, its lines too."""
    def steps(world: World, given: Inputs, watch: Watch) -> StepsTo[Result]:
        returned = _Returned(world, given)
        traced: list[int] = []
        for event in _Replay(plain, log, finding, source.solves, watch).steps(by_line):
            if event[0].traces:
                traced.append(event[2])
            elif event[0].fails:
                returned.failure, watch.result = watch.tell(event[0].says, event), returned
            yield event
        returned.route = () if returned.failure else traced[::-1]
        return returned

    problem = PATH if source.solves else SPANNING_TREE
    return Recording(Algorithm(source.name, problem, steps, source.lines, CARD),
                     sentence(finding.message) if finding else "")


class _Returned(Search):
    """The path that a student's code returned. Its own steps have drawn that already."""

    def closing_steps(self) -> Steps:
        return iter(())


class _Replay:
    """One playing of a log, which keeps the watch up to date."""

    def __init__(self, world: PlainWorld, log: RunLog, finding: Finding | None, solves: bool,
                 watch: Watch) -> None:
        self.world, self.log, self.finding, self.watch = world, log, finding, watch
        self.solves, self.state = solves, ProgramState()
        self.acts = log.acts[:finding.after] if finding else log.acts
        self.cells = {vertex: cell for cell, vertex in self.world.vertices.items()}
        self.visited: set[int] = set()
        self.ends: tuple[int, int] | None = None  # of the latest act
        state = self.state
        watch.line = lambda: max(0, state.line - 1)
        watch.program = state.program
        self.wrong_turn = turn = finding.wrong_turn if finding else None
        watch.facts.update(line=lambda: state.line, effect=state.effect,
                           wrong_turn=lambda: turn and turn.words,
                           mistake=lambda: sentence(finding.message) if finding else "")
        watch.weighed = lambda: self._weight(*self.ends or (0, 0)) or 0
        entries = [entry for run in log.lines for _, entry in run.entries()]
        if any(entry.number is not None for entry in entries):
            watch.labels = state.labels
        if any(entry.link is not None for entry in entries):
            watch.links = state.link
        if world.size and (world.own_weights or log.used_costs and not solves):
            watch.weights = lambda edge: self._weight(*watch.world.ends(edge)) or ""

    def steps(self, by_line: bool) -> Steps:
        """Yield the lines and the acts in the order in which they ran, and last any mistake."""
        runs = [run for run in self.log.lines if run.acts_before <= len(self.acts)]
        done, turn = 0, self.wrong_turn
        decisive = _decisive_line(runs, turn, self.world) if turn and by_line else None
        for run, until in zip(runs, [*(run.acts_before for run in runs[1:]), len(self.acts)]):
            self.state.advance(run)
            acts = self._acts(done, until)
            if by_line and run.number and not any(step.notable for step, _, _ in acts):
                yield self._line(run)
            yield from starmap(self._event, acts)
            if turn and run is decisive:
                yield (WRONG_VISIT if turn.a == turn.b else WRONG_TURN,
                       self.world.vertices[turn.a], self.world.vertices[turn.b])
            done = until
        yield from starmap(self._event, self._acts(done, len(self.acts)))
        if finding := self.finding:
            self.watch.better = [self.world.vertices[cell] for cell in finding.better]
            step = (MISTAKE_AT_WALL if finding.wall else MISTAKE_AT_CELLS if finding.cells
                    else MISTAKE)
            yield self._event(step, finding.cells, finding.line)

    def _acts(self, first: int, end: int) -> list[tuple[Step, Cells, int]]:
        """Return a stretch of the acts as steps. In code that yields, asking is no step."""
        return [(ACTS[kind], cells, line) for kind, cells, line in self.acts[first:end]
                if not (kind is ActKind.ASK and self.log.yields)]

    def _event(self, step: Step, cells: Cells, line: int) -> Event:
        """Move the state to a line and to some cells, and return the step's event there."""
        vertices = [self.world.vertices[cell] for cell in cells] or [0]
        a, b = self.ends = vertices[0], vertices[-1]
        self.state.line = line or self.state.line
        self.visited.add(b)
        return step, a, b

    def _line(self, run: LineRun) -> Event:
        """Return a line's step, which draws an arrow if the line gave one cell a parent."""
        links = [(entry.link, int(key)) for key, entry in run.entries() if entry.link is not None]
        if len(links) == 1 and self._weight(*links[0]) is not None:
            parent, cell = links[0]
            return FIND if self.solves and cell not in self.visited else LINK, parent, cell
        return (LINE, self.ends[1], self.ends[1]) if self.ends else (EARLY_LINE, 0, 0)

    def _weight(self, a: int, b: int) -> Any:
        return self.world.moves.get(self.cells.get(a), {}).get(self.cells.get(b))


def _decisive_line(runs: list[LineRun], turn: WrongTurn, world: PlainWorld) -> LineRun | None:
    """Find the line that made a wrong turn, by when a variable came to hold the cell."""
    visiting = [run for run in runs if run.acts_before <= turn.visit][-1:]
    lines = visiting + [run for run in runs if run.acts_before == turn.visit + 1]
    holding = [at for at, run in enumerate(lines) if not run.calls and any(
        variable and variable.cell == world.vertices[turn.b] for variable in run.changes.values())]
    if not holding:
        return (lines[-1] if turn.a == turn.b else lines[0]) if lines else None
    if turn.a == turn.b:
        return lines[holding[-1]]  # which took it from the queue
    loop, *later = lines[holding[0]:]  # over the neighbours: go to the end of this turn of it
    return [loop, *takewhile(lambda run: run.number > loop.number, later)][-1]
