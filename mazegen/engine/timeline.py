"""Move to any step of a run, in slices of work short enough to fit between key presses.

A generator cannot be copied, and a tape of its steps could take gigabytes. So going back undoes
recent steps at once, while a second board replays from the seed to restore the data structures.
Step n is the same by any route.
"""

from math import inf
from time import perf_counter

from .board import Board
from .jobs import Job
from .pace import first_step
from .run import Script, slice_after


class Timeline:
    def __init__(self, script: Script, total: int) -> None:
        self.script, self.total = script, total
        self.board = Board(script)
        self.target = 0
        self._replay: Board | None = None
        self._notables_wanted = 0  # forward if positive, back if negative

    @property
    def index(self) -> int:
        return self.board.index

    @property
    def done(self) -> bool:
        return self.index == self.total

    @property
    def heads_for_end(self) -> bool:
        return self.target == self.total and self._notables_wanted >= 0

    @property
    def settled(self) -> bool:
        """Is the board at the target, with its data structures?"""
        return self.index == self.target and self.board.in_step and not self._notables_wanted

    def warm_up(self) -> Job[None]:
        """In a huge world, begin at step 1, on a new board: the old one is still being drawn."""
        def begun() -> Board:
            (board := Board(self.script)).forward(1)
            return board

        if board := (yield from first_step(self.script.world, begun)):
            self.board, self.target = board, board.index

    def seek(self, index: int) -> None:
        """Set the target. `work` moves there."""
        self.target, self._notables_wanted = max(0, min(index, self.total)), 0

    def seek_notable(self, count: int) -> None:
        """Go on, or back, by some notable steps. The two ends count as notable."""
        self._notables_wanted += count

    def work(self, deadline: float = inf) -> None:
        """Move toward the target until `perf_counter` passes the deadline."""
        while not self.settled:
            self._move()
            if perf_counter() > deadline:
                break

    def go(self, index: int) -> Board:
        """Seek, however long it takes."""
        self.seek(index)
        self.work()
        return self.board

    def _move(self) -> None:
        board, target = self.board, self.target
        if board.index < target:
            board.forward(min(_slice(board), target - board.index))
        elif board.index > target >= board.earliest and board.index - target < target:
            board.back(min(_slice(board), board.index - target))
        elif board.index == target and self._notables_wanted:
            self._aim_at_notable()
        else:
            self._catch_up()

    def _aim_at_notable(self) -> None:
        board = self.board
        if self._notables_wanted < 0:
            self.target = board.last_notable
            self._notables_wanted += 1
        elif self.done:
            self._notables_wanted = 0
        else:
            board.forward(1)
            self.target = board.index
            self._notables_wanted -= bool(board.step and board.step.notable)

    def _catch_up(self) -> None:
        replay = self._replay
        if replay is None or replay.earliest > self.target:
            replay = self._replay = Board(self.script)
        if replay.index < self.target:
            replay.forward(min(_slice(replay), self.target - replay.index))
        if replay.index >= self.target:
            self.board, self._replay = replay, None


def _slice(board: Board) -> int:
    """Steps between looks at the clock. A board's take ten times as long as a drain's."""
    return min(64, slice_after(board.event))
