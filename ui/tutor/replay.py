"""A tape as an algorithm like any other, which can be played, rewound and raced."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mazegen.engine.marks import Mark
from mazegen.engine.steps import Algorithm, Card, Event, Shape, Step, Steps
from mazegen.engine.tables import NOWHERE
from mazegen.engine.watch import Watch

from .program_state import ProgramState, readout
from .source import Source
from .tape import Act, Case, Deed, Finding, LineRun, Tape
from .variables import Kind
from .wording import figure, sentence

_VISIT = Step("visit", "Line {line} visits {b}.", mark=Mark.VISITED, expands=True, notable=True)
ACTS = {
    Deed.OPEN: Step("open", "Line {line} opens the wall from {a} to {b}.", carves=True,
                    mark=Mark.FLOOR, notable=True),
    Deed.VISIT: _VISIT,
    Deed.ASK: _VISIT,
    Deed.TRACE: Step("return", "{b} is on the path that was returned.", mark=Mark.PATH),
    Deed.GIVE_UP: Step("return", "No path was returned, and rightly: the exit is sealed off.",
                       Shape.NOTHING, fails=True),
    Deed.FAIL: Step("mistake", "{mistake}", Shape.NOTHING, fails=True),
    Deed.FAIL_AT_CELLS: Step("mistake", "{mistake}", rejects=True, fails=True),
    Deed.FAIL_AT_WALL: Step("mistake", "{mistake}", Shape.WALL, rejects=True, fails=True),
}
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
    algorithm: Algorithm
    mistake: str  # empty if the run was right


def recording(name: str, source: Source, case: Case, tape: Tape,
              finding: Finding | None, by_line: bool) -> Recording:
    """By line, each line is a step and the visits are the notable ones. Otherwise only they are."""
    def steps(*given: Any) -> Steps:
        """For a generator and a solver alike, the watch is the last argument."""
        return _Replay(case, tape, finding, source.solves, given[-1]).steps(by_line)

    return Recording(Algorithm(name, steps, source.lines, CARD),
                     sentence(finding.message) if finding else "")


class _Replay:
    def __init__(self, case: Case, tape: Tape, finding: Finding | None, solves: bool,
                 watch: Watch) -> None:
        self.layout, self.tape, self.finding, self.watch = case.layout, tape, finding, watch
        self.solves, self.state = solves, ProgramState()
        self.acts = tape.acts[:finding.after] if finding else tape.acts
        self.places = {vertex: place for place, vertex in self.layout.vertices.items()}
        self.visited: set[int] = set()
        self.ends: tuple[int, int] | None = None  # of the latest act
        state = self.state
        watch.line = lambda: max(0, state.line - 1)
        watch.program = lambda: state.program(watch.world)
        watch.facts.update(line=lambda: state.line, effect=self._effect,
                           mistake=lambda: sentence(finding.message) if finding else "")
        watch.weighed = lambda: self._weight(*self.ends or (0, 0)) or 0
        if any(change.numbers for run in tape.lines for change in run.changes):
            watch.labels = lambda cell: [figure(round(numbers[cell], 1))
                                         for numbers in state.numbers.values() if cell in numbers]
        if any(change.links for run in tape.lines for change in run.changes):
            watch.links = lambda cell: next(
                (links[cell] for links in state.links.values() if cell in links), NOWHERE)
        if self.layout.size and (case.own_weights or "weight" in tape.outcome.used and not solves):
            watch.weights = lambda edge: self._weight(*watch.world.ends(edge)) or ""

    def steps(self, by_line: bool) -> Steps:
        runs = [run for run in self.tape.lines if run.acts_before <= len(self.acts)]
        done = 0
        for run, until in zip(runs, [*(run.acts_before for run in runs[1:]), len(self.acts)]):
            self.state.advance(run)
            visits = any(ACTS[deed].notable and not ACTS[deed].fails and self._shows(deed)
                         for deed, *_ in self.acts[done:until])
            if by_line and run.number and not visits:
                yield self._line(run)
            yield from self._acts(done, until)
            done = until
        yield from self._acts(done, len(self.acts))
        if finding := self.finding:
            self.watch.better = [self.layout.vertices[place] for place in finding.better]
            yield self._event(finding.act)

    def _shows(self, deed: Deed) -> bool:
        return deed is not Deed.ASK or self.tape.outcome.plain

    def _acts(self, first: int, end: int) -> Iterator[Event]:
        return (self._event(act) for act in self.acts[first:end] if self._shows(act[0]))

    def _event(self, act: Act) -> Event:
        deed, a, b, line = act
        self.state.line, self.ends = line or self.state.line, (a, b)
        self.visited.add(b)
        return ACTS[deed], a, b

    def _line(self, run: LineRun) -> Event:
        for change in run.changes:
            for cell, parent in change.links.items() if len(change.links) == 1 else ():
                if parent is not None and self._weight(parent, cell) is not None:
                    return FIND if self.solves and cell not in self.visited else LINK, parent, cell
        return (LINE, self.ends[1], self.ends[1]) if self.ends else (EARLY_LINE, 0, 0)

    def _weight(self, a: int, b: int) -> Any:
        return self.layout.moves.get(self.places.get(a), {}).get(self.places.get(b))

    def _effect(self) -> str:
        state = self.state
        if not state.changed:
            return "changes no variable"
        first, *more = state.changed
        variable = state.variables[first]
        if more or variable.kind not in (Kind.CELL, Kind.VALUE):
            return "changes " + " and ".join(filter(None, [", ".join(state.changed[:-1]),
                                                           state.changed[-1]]))
        return f"sets {first} to {readout(self.watch.world, variable).texts[0]}"
