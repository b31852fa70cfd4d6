"""The child process: the only place where a student's code runs. See `process` for the parent."""

import faulthandler
import os
import pickle
import random
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from threading import Thread, Timer, main_thread
from traceback import walk_stack, walk_tb
from types import FrameType, ModuleType
from typing import Any, BinaryIO, NoReturn

from .glimpses import Printout, variables, walk_yields
from .referees import GeneratorReferee, Mistake, SolverReferee
from .source import SIGNATURES, Source
from .tape import MOST_BYTES, STEPS_WITH_LOCALS, Case, Deed, Ending, Glimpse, Moment, Move
from .wording import brief, explain

GRACE = 2  # seconds between the time limit and the end of a child that cannot even report it

_SHARED_RANDOM = {name: function for name in random.__all__
                  if not isinstance(function := getattr(random, name), type)}


def main() -> NoReturn:
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    for stream in 0, 1:  # their code, and any program that it starts, must not reach the pipes
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    source, cases, shortest = pickle.load(requests)
    Thread(target=_leave_with_parent, args=[requests], daemon=True).start()
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    sys.argv = [source.path]
    sys.path.append(os.path.dirname(source.path))
    for case in cases:
        Attempt(source, case, shortest, replies).run()
    os._exit(0)  # without waiting for any thread of theirs


def _leave_with_parent(requests: BinaryIO) -> None:
    requests.read()  # the pipe closes however the parent ends
    os._exit(0)


class Attempt:
    """One run. Each moment is sent at once, so that a crash loses none; a mistake ends it all."""

    def __init__(self, source: Source, case: Case, shortest: bool, replies: BinaryIO) -> None:
        self.source, self.case, self.replies = source, case, replies
        self.referee: GeneratorReferee | SolverReferee = (
            SolverReferee(case, case.maze, shortest) if case.maze else GeneratorReferee(case))
        self.printout = Printout()
        self.count = self.line = 0
        self.variables: list[Glimpse] = []

    def run(self) -> None:
        sys.stdout = sys.stderr = TextIOWrapper(self.printout, "utf-8", "backslashreplace",
                                                write_through=True)
        for name, function in _SHARED_RANDOM.items():
            setattr(random, name, self._trapped(name, function))
        try:
            with self._time_limit(), self._fresh_module() as module:
                self._follow(self._start(module))
        except Mistake as mistake:
            self._fail(str(mistake), mistake.move)
        except BaseException as error:
            self._look(walk_tb(error.__traceback__))
            call = f"the call {SIGNATURES[self.source.function]}"
            self._fail(f"{self._who if self.line else call} {explain(error)}")
        self._send(Ending(remark=self.referee.remark))

    def _start(self, module: ModuleType) -> Iterator[object]:
        exec(compile(self.source.text, self.source.path, "exec"), vars(module))
        steps = getattr(module, self.source.function)(*self.referee.arguments)
        if not isinstance(steps, Iterator):
            raise Mistake(f"{self.source.function} returned {brief(steps)} and never used yield; "
                          f"it must yield {self.referee.yields}")
        return steps

    def _follow(self, steps: Iterator[object]) -> None:
        outermost = [frame for frame, _ in walk_yields(steps)]  # once done, it has none
        while True:
            try:
                value = next(steps)
            except StopIteration as stop:
                result = stop.value
                break
            self._look(walk_yields(steps))
            if self.count == self.case.most_steps:
                raise Mistake(f"{self._who} was still yielding after {self.count:,} steps; "
                              "does it go back to cells that it has already visited?")
            self._record(self.referee.step(value, self._who))
        self.line = next((frame.f_lineno for frame in outermost if self._is_theirs(frame)), 0)
        for move in self.referee.finish(result, self._who):
            self._record(move)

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

    @contextmanager
    def _time_limit(self) -> Iterator[None]:
        def ring() -> None:
            self._fail_in(sys._current_frames()[main_thread().ident or 0],
                          f"was still running after {self.case.seconds} seconds, so it was "
                          "stopped; look for a loop that never ends")

        timer = Timer(self.case.seconds, ring)
        timer.start()
        # One endless built-in call would starve that thread, but not this one, which is in C.
        faulthandler.dump_traceback_later(self.case.seconds + GRACE, exit=True, file=2)
        yield
        timer.cancel()

    def _trapped(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def trap(*args: Any, **options: Any) -> Any:
            caller = sys._getframe(1)
            if self._is_theirs(caller):
                cure = ("make a random.Random(1) of your own inside solve" if self.case.maze
                        else "rng has the same methods, and follows the maze's seed")
                self._fail_in(caller, f"used the global random.{name}, so the run could never be "
                                      f"replayed; {cure}")
            return function(*args, **options)

        return trap

    @property
    def _who(self) -> str:
        return f"line {self.line}" if self.line else self.source.function

    def _is_theirs(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename == self.source.path

    def _look(self, stack: Iterable[tuple[FrameType, int]]) -> None:
        """Note the line and the variables, from frames that are given outermost first."""
        if theirs := [(frame, line) for frame, line in stack if self._is_theirs(frame)]:
            self.line = theirs[-1][1] or self.line  # a jump back may have no line of its own
            self.variables = (variables([frame for frame, _ in theirs], self.referee.usable)
                              if self.count < STEPS_WITH_LOCALS else [])

    def _record(self, move: Move) -> None:
        self.count += 1
        self._send(Moment(move, self.line, self.printout.glimpses() + self.variables))

    def _fail_in(self, innermost: FrameType, deed: str) -> NoReturn:
        self._look(reversed(list(walk_stack(innermost))))
        self._fail(f"{self._who} {deed}")

    def _fail(self, mistake: str, move: Move = (Deed.FAIL, 0, 0)) -> NoReturn:
        """Leaving on the spot, since their code could catch an exception."""
        self._send(Moment(move, self.line, self.printout.glimpses() + self.variables),
                   Ending(mistake))
        os._exit(0)

    def _send(self, *messages: Moment | Ending) -> None:
        self.replies.write(b"".join(map(pickle.dumps, messages)))
        self.replies.flush()
