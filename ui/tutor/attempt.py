"""One run of a student's function, inside the child process."""

import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from io import TextIOWrapper
from threading import Lock, main_thread
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType, GeneratorType, ModuleType
from typing import Any, NoReturn

from .path_referee import PathReferee
from .printout import Printout
from .source import SIGNATURES, Source
from .tape import Case, Outcome, Request
from .tasks import Check
from .tree_referee import TreeReferee
from .watchdog import Watchdog
from .wording import chain_of_calls, explain

_SHARED_RANDOM = {name: function for name in random.__all__
                  if not isinstance(function := getattr(random, name), type)}


class Attempt:
    """It sends lists of acts, any lines that it traces, and last its outcome."""

    def __init__(self, request: Request, case: Case, watchdog: Watchdog,
                 send: Callable[..., None]) -> None:
        self.source, self.case, self.watchdog, self.send = request.source, case, watchdog, send
        kind = PathReferee if self.source.solves else TreeReferee
        self.referee = kind(case, request.assignment, self._locate, self._stop)
        self.printout, self.sending = Printout(), Lock()
        self.line = self.acts_sent = 0
        self.frame: FrameType | None = None  # of their function itself
        self.tracer = None
        if request.traced:
            from .tracer import Tracer

            self.tracer = Tracer(self.source.path, case.layout, self.referee.acts, self.printout,
                                 self._send)

    def run(self) -> Outcome:
        sys.stdout = sys.stderr = TextIOWrapper(self.printout, "utf-8", "backslashreplace",
                                                write_through=True)
        for name, function in _SHARED_RANDOM.items():
            setattr(random, name, self._trapped(name, function))
        referee = self.referee
        arguments = referee.start()
        seconds = self.case.seconds * (2 if self.tracer else 1)
        with self.watchdog.watching(seconds, lambda: referee.progress, self._ring):
            try:
                with self._fresh_module() as module:
                    result = self._call(module, arguments)
            except BaseException as error:
                self._reject_error(error)
        referee.finish(result)
        self._send_outcome()
        return referee.outcome

    def _call(self, module: ModuleType, arguments: tuple[object, ...]) -> object:
        exec(_compiled(self.source), vars(module))
        function = getattr(module, self.source.function)
        if self.tracer:
            self.tracer.start()
        sys.setprofile(self._catch_frame)
        result = function(*arguments)
        if isinstance(result, Iterator) and self._yields(result):
            result = self._follow(result)
        sys.settrace(None)
        self.line = self.frame.f_lineno if self.frame else 0
        return result

    def _catch_frame(self, frame: FrameType, event: str, _: object) -> None:
        """Held on to, a frame still tells the line at which it returned."""
        if self._is_theirs(frame):
            self.frame = frame
            sys.setprofile(None)

    def _yields(self, result: Iterator[object]) -> bool:
        """`return reversed(path)` is a plain function's slip, not a run of steps."""
        return isinstance(result, GeneratorType) or not (self.source.solves and self.referee.acts)

    def _follow(self, steps: Iterator[object]) -> object:
        self.referee.outcome.plain = False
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
                self._send()  # at once, so that a crash loses none

    @contextmanager
    def _fresh_module(self) -> Iterator[ModuleType]:
        """No state survives a run, in their file or in those that it imports from beside it."""
        before, folder = set(sys.modules), os.path.dirname(self.source.path)
        module = sys.modules["__student__"] = ModuleType("__student__")
        module.__file__ = self.source.path
        yield module
        for name in sys.modules.keys() - before:
            file = getattr(sys.modules[name], "__file__", None) or ""
            if file.startswith(os.path.join(folder, name.partition(".")[0])):
                del sys.modules[name]

    def _trapped(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def trap(*args: Any, **options: Any) -> Any:
            referee = self.referee
            if self._is_theirs(sys._getframe(1)) and not referee.outcome.findings:
                cure = ("make a random.Random(1) of your own inside solve" if self.source.solves
                        else "rng has the same methods, and follows the maze's seed")
                referee.outcome.used.add("rng")
                referee.note(referee.finding(
                    Check.REPEATABLE, f"{referee.who} used the global random.{name}, so the run "
                                      f"could never be replayed; {cure}"))
                _SHARED_RANDOM["seed"](0)  # or the other checks would vary too
            return function(*args, **options)

        return trap

    def _is_theirs(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename == self.source.path

    def _locate(self) -> int:
        """The innermost line of theirs that is running, or else the last that was."""
        frame: FrameType | None = sys._getframe()
        while frame and not self._is_theirs(frame):
            frame = frame.f_back
        return frame and frame.f_lineno or self.line

    def _reject_error(self, error: BaseException) -> NoReturn:
        sys.settrace(None)
        stack = list(walk_tb(error.__traceback__))
        self.line = next((line for frame, line in stack[::-1] if self._is_theirs(frame)), 0)
        who = self.referee.who if self.line else f"the call {SIGNATURES[self.source.function]}"
        finding = self.referee.finding(Check.RUNS, f"{who} {explain(error)}")
        self.referee.reject(finding._replace(chain=chain_of_calls(stack, self.source.path)))

    def _ring(self, words: str) -> NoReturn:
        """From the watchdog's thread, while theirs runs on."""
        self.tracer = None
        stack = walk_stack(sys._current_frames()[main_thread().ident or 0])
        self.line = next((line for frame, line in stack if self._is_theirs(frame) and line),
                         self.line)
        finding = self.referee.finding(Check.RUNS, f"{self.referee.who} {words}")
        self.referee.reject(finding._replace(overtime=True))

    def _stop(self) -> NoReturn:
        """Leaving on the spot, since their code could catch an exception."""
        sys.settrace(None)
        if self.tracer:
            self.tracer.close_line()
        self._send_outcome()
        os._exit(0)

    def _send_outcome(self) -> None:
        self.referee.outcome.printed = self.printout.last_lines()
        self._send(self.referee.outcome)

    def _send(self, *messages: object) -> None:
        with self.sending:
            acts = self.referee.acts[self.acts_sent:]
            self.acts_sent += len(acts)
            self.send(*[acts] * bool(acts), *messages)


@cache
def _compiled(source: Source) -> CodeType:
    return compile(source.text, source.path, "exec")
