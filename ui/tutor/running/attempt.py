"""One run of a student's function, inside the child process."""

import __future__
import ast
import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from io import TextIOWrapper
from threading import main_thread
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType, GeneratorType, ModuleType
from typing import NoReturn

from ..referees.path_referee import PathReferee
from ..referees.referee import Referee
from ..referees.tree_referee import TreeReferee
from ..shared.run_log import Check, Finding, Request, RunInputs
from ..shared.source import SIGNATURES, SourceFile
from ..shared.wording import chain_of_calls, explain
from .printout import Printout
from .watchdog import Watchdog

_NOT_ON_THEIR_COMPUTER = EOFError, ModuleNotFoundError  # it has a keyboard, and other packages


class Attempt:
    """Runs the function and sends its log. A traced run sends its lines and acts as it goes."""

    def __init__(self, request: Request, inputs: RunInputs, watchdog: Watchdog,
                 send: Callable[[object], None]) -> None:
        self.source, self.inputs, self.watchdog, self.send = request.source, inputs, watchdog, send
        self.referee, self.printout = self._new_referee(inputs), Printout()
        self.line = 0
        self.frame: FrameType | None = None  # of their function itself
        self.skipped: Finding | None = None  # the first top-level statement that could not run
        self.tracer = None
        if request.traced:
            from .tracer import Tracer

            self.tracer = Tracer(self.source, inputs.world, self.referee.log.acts, self.printout,
                                 send)

    def run(self) -> None:
        sys.stdout = sys.stderr = TextIOWrapper(self.printout, "utf-8", "backslashreplace",
                                                write_through=True)
        seconds = self.inputs.seconds * (2 if self.tracer else 1)
        with self.watchdog.watching(seconds, lambda: self.referee.progress(), self._time_out):
            try:
                with self._fresh_module() as module:
                    if first := self.inputs.first_world:
                        self.referee = self._new_referee(self.inputs._replace(world=first))
                        self._call(module)
                        self.referee = self._new_referee(self.inputs)
                    result = self._call(module)
            except BaseException as error:
                self._reject_error(error)
            self.referee.finish(result)
        self._send_log()

    def _new_referee(self, inputs: RunInputs) -> Referee:
        random.seed(str(inputs.seed))  # so that code which uses it can be replayed
        kind = PathReferee if self.source.solves else TreeReferee
        return kind(inputs, self._their_lines, self._stop)

    @contextmanager
    def _fresh_module(self) -> Iterator[ModuleType]:
        """Load their file anew, and afterwards forget those that it imported from beside it."""
        before, folder = set(sys.modules), os.path.dirname(self.source.path)
        module = sys.modules["__student__"] = ModuleType("__student__")
        module.__file__ = self.source.path
        for statement in _statements(self.source):
            try:
                exec(statement, vars(module))
            except (*_NOT_ON_THEIR_COMPUTER, SystemExit) as error:
                self.skipped = self.skipped or self._finding_for(error)._replace(proven=False)
        if self.skipped:
            self.referee.log.findings.append(self.skipped._replace(
                message=f"{self.skipped.message}. The rest was checked without that line"))
        yield module
        for name in sys.modules.keys() - before:
            file = getattr(sys.modules[name], "__file__", None) or ""
            if file.startswith(os.path.join(folder, name.partition(".")[0])):
                del sys.modules[name]

    def _call(self, module: ModuleType) -> object:
        """Call their function, follow any steps that it yields, and return its result."""
        function = eval(self.source.function, vars(module))  # a NameError, if its import failed
        self.line = 0
        if self.tracer:
            self.tracer.start()
        sys.setprofile(self._catch_frame)
        result = function(*self.referee.arguments)
        if isinstance(result, Iterator) and self._yields(result):
            result = self._follow(result)
        sys.settrace(None)
        self.line = self.frame.f_lineno if self.frame else 0
        return result

    def _catch_frame(self, frame: FrameType, event: str, _: object) -> None:
        """Keep their function's frame, which later tells the line at which it returned."""
        if self._is_theirs(frame):
            self.frame = frame
            sys.setprofile(None)

    def _yields(self, result: Iterator[object]) -> bool:
        """Tell a run of steps from a plain function's slip, such as `return reversed(path)`."""
        return isinstance(result, GeneratorType) or not (
            self.source.solves and self.referee.log.acts)

    def _follow(self, steps: Iterator[object]) -> object:
        """Hand each step to the referee, and return what their generator returns."""
        self.referee.log.yields = True
        if isinstance(steps, GeneratorType) and steps.gi_code.co_filename == self.source.path:
            self.frame = steps.gi_frame
        while True:
            try:
                value = next(steps)
            except StopIteration as stop:
                return stop.value
            inner = steps
            while isinstance(inner, GeneratorType) and inner.gi_frame:
                if self._is_theirs(inner.gi_frame):
                    self.line = inner.gi_frame.f_lineno
                inner = inner.gi_yieldfrom  # type: ignore[assignment]
            self.referee.yielded(value)
            if self.tracer:
                self.tracer.send_acts()

    def _is_theirs(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename == self.source.path

    def _their_lines(self) -> tuple[int, ...]:
        """Return the line that each of their functions is at, innermost first; or the last run."""
        lines: dict[str, int] = {}
        path, frame = self.source.path, sys._getframe().f_back
        while frame:
            if frame.f_code.co_filename == path and frame.f_lineno:
                lines.setdefault(frame.f_code.co_name, frame.f_lineno)
            frame = frame.f_back
        return tuple(lines.values()) or (self.line,)

    def _finding_for(self, error: BaseException) -> Finding:
        stack = list(walk_tb(error.__traceback__))
        self.line = next((line for frame, line in stack[::-1] if self._is_theirs(frame)), 0)
        who = self.referee.who if self.line else f"the call {SIGNATURES[self.source.function]}"
        return self.referee.finding(Check.RUNS, f"{who} {explain(error)}")._replace(
            chain=chain_of_calls(stack, self.source.path),
            proven=not isinstance(error, _NOT_ON_THEIR_COMPUTER))

    def _reject_error(self, error: BaseException) -> NoReturn:
        sys.settrace(None)
        finding = self._finding_for(error)
        if self.skipped and isinstance(error, NameError):  # the skipped line may define that name
            finding = self.skipped
        if not finding.proven:
            finding = finding._replace(message=f"it could not be opened: {finding.message}")
        self.referee.reject(finding)

    def _time_out(self, words: str) -> NoReturn:
        """End the run from the watchdog's thread, while their code runs on."""
        self.tracer = None
        stack = walk_stack(sys._current_frames()[main_thread().ident or 0])
        self.line = next((line for frame, line in stack if self._is_theirs(frame) and line),
                         self.line)
        finding = self.referee.finding(Check.RUNS, f"{self.referee.who} {words}")
        self.referee.reject(finding._replace(overtime=True))

    def _stop(self) -> NoReturn:
        """Report and end the process on the spot, since their code could catch an exception."""
        sys.settrace(None)
        if self.tracer:
            self.tracer.close_line()
        self._send_log()
        os._exit(0)

    def _send_log(self) -> None:
        self.referee.log.printed = self.printout.last_lines()
        self.send(self.referee.log)


@cache
def _statements(source: SourceFile) -> list[CodeType]:
    """Compile each top-level statement apart, so that one that cannot run here can be skipped."""
    whole = compile(source.text, source.path, "exec")
    flags = whole.co_flags & __future__.annotations.compiler_flag
    return [compile(ast.Module([statement], []), source.path, "exec", flags)
            for statement in ast.parse(source.text).body]
