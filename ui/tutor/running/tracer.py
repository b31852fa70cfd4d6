"""Follow a student's code line by line, for the one run that is shown."""

import ast
import sys
from collections.abc import Callable
from inspect import CO_GENERATOR
from types import FrameType
from typing import Any

from ..shared.line_log import Call, LineRun
from ..shared.plain_world import PlainWorld
from ..shared.run_log import Act
from ..shared.source import SourceFile
from ..shared.wording import brief
from .printout import Printout
from .variables import Variables, is_data

MOST_LINES = 30_000
MOST_WORK = 40_000_000  # in items compared, not in seconds, so that a run always records alike
HEADROOM = 50  # calls of our own, on top of their deepest

Trace = Callable[[FrameType, str, Any], Any]


class Tracer:
    """Sends each of a student's lines once it has run, or has called another of their functions."""

    def __init__(self, source: SourceFile, world: PlainWorld, acts: list[Act], printout: Printout,
                 send: Callable[[object], None]) -> None:
        self._path, self._acts, self._printout, self._send = source.path, acts, printout, send
        self._comprehensions = _comprehension_lines(source.text)
        self._variables = Variables(world)
        self._frames: list[FrameType] = []
        self._calls: dict[FrameType, Call] = {}  # a generator's frame comes back again and again
        self._sent_frames: list[FrameType] = []
        self._running: tuple[int, int] | None = None  # a line, and how many acts came before it
        self._count = self._writes = self._acts_sent = 0
        self._unwinding = False

    def start(self) -> None:
        sys.setrecursionlimit(sys.getrecursionlimit() + HEADROOM)
        sys.settrace(self._on_call)

    def send_acts(self) -> None:
        """Send the acts that are new, which the screen can show even if Python then crashes."""
        if acts := self._acts[self._acts_sent:]:
            self._acts_sent += len(acts)
            self._send(acts)

    def close_line(self) -> None:
        """Send the line that was running, with what it changed."""
        if not self._running:
            return
        (number, acts), self._running = self._running, None
        frames, before = self._frames, self._sent_frames
        kept = min(len(frames), len(before))
        while kept and frames[kept - 1] is not before[kept - 1]:
            kept -= 1
        self._sent_frames = frames[:]
        innermost = {frame.f_code: frame for frame in frames}  # of each function that recurses
        changes = self._variables.changes([*innermost.values(), frames[-1]])
        self._variables.work += 5 * len(frames)
        self._count += 1
        self.send_acts()
        self._send(LineRun(number, acts, kept, tuple(map(self._calls.__getitem__, frames[kept:])),
                           changes, self._printed()))

    def _on_call(self, frame: FrameType, event: str, _: object) -> Trace | None:
        """Step into a function of theirs, but over lambdas, comprehensions and comparisons."""
        name = frame.f_code.co_name
        if frame.f_code.co_filename != self._path or name.startswith(("<", "__")) and (
                name != "__init__"):
            return None
        self.close_line()
        self._variables.work += 100
        if frame not in self._calls:
            self._calls[frame] = _call(frame, self._frames[-1].f_lineno if self._frames else 0)
        self._frames.append(frame)
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, _: object) -> Trace | None:
        """Follow a line, a return or an exception in one of their functions."""
        if event == "exception":
            self._unwinding = True
            return self._on_event
        if event == "line" and self._stays_in_comprehension(frame.f_lineno):
            return self._on_event
        self.close_line()
        if event == "line":
            self._unwinding = False
            self._open_line(frame)
        else:
            self._frames.pop()
            if not frame.f_code.co_flags & CO_GENERATOR:
                del self._calls[frame]
                if self._frames and not self._unwinding:
                    self._open_line(self._frames[-1])
        return self._on_event

    def _stays_in_comprehension(self, line: int) -> bool:
        """Tell whether `line` only goes on with a comprehension, which Python 3.12 runs inline."""
        return bool(self._running and self._comprehensions.get(line) == self._running[0])

    def _open_line(self, frame: FrameType) -> None:
        """Note the line that is about to run, or stop tracing if the run has grown too long."""
        if self._count < MOST_LINES and self._variables.work < MOST_WORK:
            line = self._comprehensions.get(frame.f_lineno, frame.f_lineno)
            self._running = line, len(self._acts)
        else:
            sys.settrace(None)
            self._send(LineRun(0, len(self._acts), 0, (), {}, None))

    def _printed(self) -> tuple[int, list[str]] | None:
        """Return the count of printed lines and the last few, if anything new was printed."""
        printout = self._printout
        if printout.writes == self._writes:
            return None
        self._writes = printout.writes
        return printout.count, printout.last_lines()


def _comprehension_lines(text: str) -> dict[int, int]:
    """Map each line of a comprehension to the first line of the outermost one round it."""
    lines: dict[int, int] = {}
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, (ast.ListComp, ast.SetComp, ast.DictComp)):
            for line in range(node.lineno, (node.end_lineno or 0) + 1):
                lines.setdefault(line, node.lineno)
    return lines


def _call(frame: FrameType, line: int) -> Call:
    """Describe a call. Its collections go by name: they change, and the variables show them."""
    code, values = frame.f_code, frame.f_locals
    arguments = (brief(value) if is_data(value := values.get(name)) and isinstance(
                     value, (tuple, str, int, float, type(None))) else name
                 for name in code.co_varnames[:code.co_argcount])
    return Call(f"{code.co_name}({', '.join(arguments)})", line)
