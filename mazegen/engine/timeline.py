"""Move to any step of a run, in slices of work short enough to fit between key presses.

A generator cannot be copied, and a tape of its steps could take gigabytes. So going back undoes
recent steps at once, while a second board replays from the seed to restore the data structures.
Step n is the same by any route.
"""

from math import inf
from time import perf_counter

from .board import UNDO_STEPS, Board
from .jobs import Job
from .pace import in_thread_if_huge
from .run import Script, slice_after

_SMALL = 10_000  # vertices, up to which the table costs so little that it is always kept
_UNDO_AFTER_A_LEAP = 5_000  # steps. A replay keeps more, as someone is then going backwards.


class Timeline:
    """A board, and the work of moving it to the step that is its `target`."""
    def __init__(self, script: Script, total: int) -> None:
        self.script, self.total = script, total
        self.board = Board(script)
        self.target = 0
        self.shows_data = True  # the panel or labels are in sight
        self.shows_table = False  # so is the table itself, or union-find's forest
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
        """Tell whether the board is at the target, with its data structures."""
        return self.index == self.target and self._is_whole and not self._notables_wanted

    @property
    def _needs_table(self) -> bool:
        """Tell whether to fill in the table on the way. Without it, End is three times as quick."""
        may_be_quoted = self.shows_data and self.target < self.total  # by a step's sentence
        return self.shows_table or may_be_quoted or self.script.world.size <= _SMALL

    @property
    def _is_whole(self) -> bool:
        """Tell whether the board's data structures, and any table in sight, are up to date."""
        return not self.board.is_rewound and (self.board.has_table or not self._needs_table)

    def warm_up(self) -> Job[None]:
        """Take a huge world's step 1 in a thread, on a new board, since the old one is on show."""
        def begun() -> Board:
            (board := Board(self.script)).forward(1)
            return board

        if board := (yield from in_thread_if_huge(self.script.world, begun)):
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
        """Move to a step, however long it takes, and return the board."""
        self.seek(index)
        self.work()
        return self.board

    def _move(self) -> None:
        """Do one slice of work: go forward, undo, or replay."""
        board, target = self.board, self.target
        is_nearer_than_the_start = board.index - target < target
        if board.index < target:
            self._advance(board, _UNDO_AFTER_A_LEAP)
        elif board.index > target >= board.earliest and is_nearer_than_the_start:
            board.back(min(_slice(board), board.index - target))
        elif board.index == target and self._notables_wanted:
            self._aim_at_notable()
        else:
            self._catch_up()

    def _advance(self, board: Board, undoable: int) -> None:
        """Take a slice of steps toward the target. Only the last few are kept `undoable`."""
        unseen = self.target - board.index - undoable
        if unseen > 0 and not board.is_rewound and board.event:
            board.leap(min(slice_after(board.event) // 4, unseen), self._needs_table)
        else:
            board.forward(min(_slice(board), self.target - board.index))
        board.misses_table = board.index < self.total

    def _aim_at_notable(self) -> None:
        """Aim at the last notable step, or else take one step on toward the next."""
        board = self.board
        if self._notables_wanted < 0:
            self.target = board.last_notable
            self._notables_wanted += 1
        elif self.done:
            self._notables_wanted = 0
        else:
            board.forward(1)
            self.target = board.index
            if board.step and board.step.notable:
                self._notables_wanted -= 1

    def _catch_up(self) -> None:
        """Replay from the start on a second board, which takes over once it has arrived."""
        replay = self._replay
        if (replay is None or replay.earliest > self.target
                or self._needs_table and not replay.has_table):
            replay = self._replay = Board(self.script)
        if replay.index < self.target:
            self._advance(replay, UNDO_STEPS)
        if replay.index >= self.target:
            self.board, self._replay = replay, None


def _slice(board: Board) -> int:
    """Return the steps between looks at the clock. A board is slower than a drain."""
    return min(64, slice_after(board.event))
