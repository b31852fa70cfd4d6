"""What the editors of mazes, maps and graphs share: changing the document, and undoing that."""

from mazegen.engine.jobs import Job

from ....screen.canvas import shortened
from ....state.playback import Subject
from ...commands import ARROWS, Command
from ..world_mode import WorldMode

SHIFTED = list(map("{} Shift-{}".format, "NESW", ARROWS))

_UNDO_BYTES, _BYTES_A_CELL = 50_000_000, 3


class Editor(WorldMode):
    name = "edit"
    _in_stroke = False  # the button is down, and has changed something already

    def refresh(self) -> Job[None]:
        """Work out all that follows from the document as it is now."""
        raise NotImplementedError

    def copy_for_undo(self) -> Subject:
        """Return what undo keeps of the document."""
        return self.work.document.subject

    def place(self, end: str) -> None:
        """Put the "entry" or the "exit" at the cursor."""
        raise NotImplementedError

    def commit(self, subject: Subject, dragged: bool = False) -> None:
        """Make an edit. All that is `dragged` before `end_stroke` is one step to undo."""
        document = self.work.document
        if subject == document.subject:
            return
        if not (dragged and self._in_stroke):
            document.undo.append(self.copy_for_undo())
            room = _UNDO_BYTES // (_BYTES_A_CELL * document.subject.world.size)
            del document.undo[:-max(10, room)]
        document.redo.clear()
        self._in_stroke = dragged
        self.become(subject)

    def end_stroke(self) -> None:
        self._in_stroke = False

    def undo(self) -> None:
        self._travel(self.work.document.undo, self.work.document.redo)

    def redo(self) -> None:
        self._travel(self.work.document.redo, self.work.document.undo)

    def become(self, subject: Subject) -> None:
        """Put a subject on show in the document's place, and start to check it."""
        self.work.document.change(subject)
        self.work.rest()
        self.work.jobs.start("checking", self.refresh())

    def one_row(self, remark: str, ending: str = "") -> str:
        """Cut a remark to one row, so that the picture stays still under the cursor."""
        return shortened(remark, self.window.size[0] - 4 - len(ending)) + ending

    def _travel(self, source: list[Subject], other: list[Subject]) -> None:
        """Undo or redo: show the last subject of `source`, and put the present one on `other`."""
        self.end_stroke()
        if source:
            other.append(self.copy_for_undo())
            self.become(source.pop())


def shared_commands(start: str, goal: str) -> list[Command[Editor]]:
    """Return the commands of every editor, in a world's own words for its endpoints."""
    return [Command("I", f"put the {start} here", lambda editor: editor.place("entry"), start),
            Command("O", f"put the {goal} here", lambda editor: editor.place("exit"), goal),
            Command("u", "undo", Editor.undo, "undo"),
            Command("U", "redo", Editor.redo)]
