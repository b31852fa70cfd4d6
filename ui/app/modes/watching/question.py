"""Predict: stop before a step that the rules decide, and ask the class about it."""

from collections.abc import Mapping

from mazegen.engine.jobs import Job
from mazegen.engine.marks import Mark
from mazegen.engine.steps import Shape

from ....screen.canvas import Canvas, Line, Rect
from ....screen.chrome import Status, paragraph
from ....screen.events import Mouse
from ....screen.look import Look
from ....screen.panel import panel
from ....screen.panel.clues import clues
from ....state.predictions import Option, Prediction, keys_for, next_prediction, options
from ....state.workspace import Workspace
from ...commands import Command
from ...shots import Extras, Place, Shot
from ...window import Window
from ..world_mode import WorldMode
from .watch import WatchMode

_GAPS, _FEWEST_CODE_ROWS = 2, 3


def ask(window: Window, work: Workspace) -> None:
    """Look ahead for the next step that is worth a question, and stop before it to ask."""
    def job() -> Job[None]:
        prediction = yield from next_prediction(playback.script, 0 if again else after)
        if prediction is None:
            work.notices.say("The rules decide nothing in this run." if again else
                             "The rules decide nothing more in this run. Home goes to its start.")
            return
        player.seek(prediction.number - 1)
        while not playback.timeline.settled:
            playback.work(deadline=0)
            yield 1
        if isinstance(watch := window.top, WatchMode):
            window.explain = True
            watch.rewound = playback if again else watch.rewound
            window.open(QuestionMode(watch, prediction))

    player, playback = work.player, work.playback
    player.seek(playback.timeline.target)
    again, after = playback.done, playback.timeline.target
    work.jobs.start("looking ahead", job())


class QuestionMode(WorldMode):
    name = "question"

    def __init__(self, watch: WatchMode, prediction: Prediction) -> None:
        super().__init__(watch.window, watch.work)
        self._watch, self.prediction, self.playback = watch, prediction, watch.playback
        self._keyed: dict[str, Option] = {}
        labels_show = self.shots(self.window.body)[0].shows_labels(self.window.look)
        self.text = prediction.text if labels_show else f"{prediction.text} {prediction.givens}"
        self.options = options(self.playback.timeline.board, prediction, labels_show)
        self._keyed = dict(zip(keys_for(self.playback.script.world, self.options), self.options))

    @property
    def flooded(self) -> bool:
        return self.playback.floods

    def answer(self, chosen: Option | None = None) -> None:
        """Score the chosen option, if there is one, and take the step that reveals the answer."""
        quiz, right = self.work.quiz, next(f"{option.text} {option.reason}".strip()
                                           for option in self.options if option.right)
        if chosen:
            quiz.count(chosen.right)
        judged = "" if chosen is None else "Right. " if chosen.right else "Wrong. "
        score = f"{quiz.score}. " if quiz.score else ""
        self.window.close()
        self.work.player.seek(self.prediction.number)
        quiz.announce(self.playback, f"{judged}{score}The answer: {right}.")

    def back(self) -> None:
        """Close the question. A run that was rewound for its questions goes to its end again."""
        super().back()
        if self._watch.rewound is self.playback:
            self._watch.rewound = None
            self.work.player.finish()

    def press(self, key: str) -> bool:
        """Answer with the option whose letter, or whose place as a digit, is the key."""
        for place, (letter, option) in enumerate(self._keyed.items(), 1):
            if key in (letter, str(place)):
                self.answer(option)
                return True
        return key.isdigit()

    def hints(self) -> list[tuple[str, str]]:
        letters = list(self._keyed)
        return [(f"{letters[0]}-{letters[-1]}", "answer"), *((letter, "") for letter in letters)]

    def click(self, mouse: Mouse) -> None:
        area, rows = panel.split(self.window.body)[1], self.option_rows()
        if mouse.action == "press" and mouse.x >= area.left and mouse.y in rows:
            self.answer(self.options[rows.index(mouse.y)])
        else:
            super().click(mouse)

    def option_rows(self) -> range:
        """Return the rows of the screen that hold the options."""
        area = panel.split(self.window.body)[1]
        first = area.top + len(self._surroundings(self.window.look, area)[0])
        return range(first, first + len(self.options))

    def clicked(self, place: Place) -> None:
        for cells in {*place}, {place[0]}:
            for option in self.options:
                if set(option.cells) == cells:
                    return self.answer(option)

    def shots(self, body: Rect) -> list[Shot]:
        step, a, b = self.prediction.event
        assert step.question
        asked = [cell for name, cell in (("{a}", a), ("{b}", b)) if name in step.question.text]
        if step.shape is not Shape.WALL and not self.playback.on_graph:
            del asked[1:]  # what the next cell holds is the point, so it must stay in sight
        tags = {option.cells: key for key, option in self._keyed.items() if option.cells}
        return [self.shot(self.playback, self.work.cameras, panel.split(body)[0],
                          Extras(writing=True, axes=True, asked=tuple(asked), tags=tags))]

    def meanings(self, drawn: set[int]) -> Mapping[Mark, str]:
        words = {**self.playback.legend, Mark.CURRENT: "in question"}
        return {mark: words.get(mark, meaning) for mark, meaning in super().meanings(drawn).items()}

    def status(self) -> Status:
        return self._watch.status()

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        super().draw(canvas, look, body)
        area = panel.split(body)[1]
        above, below = self._surroundings(look, area)
        panel.draw_panel(canvas, look, area, [*above, *(
            [(f" {key} ", look.selected), (f" {option.text}", look.strong),
             (f"  {option.note}", look.dim)] for key, option in self._keyed.items()), *below])

    def _surroundings(self, look: Look, area: Rect) -> tuple[list[Line], list[Line]]:
        """Return the lines above the options, and those below.

        Above are the listing and the question. Below are the rules, the data and the score.
        """
        board, width, score = self.playback.timeline.board, area.width, self.work.quiz.score
        asked = paragraph(self.text, width, look.accent)
        rules = panel.rule_lines(look, width, board)
        scored: list[Line] = [[(score, look.dim)]] if score else []
        room = area.height - len(asked) - len(self.options) - len(rules) - len(scored) - _GAPS
        held = clues(look, width, room - _FEWEST_CODE_ROWS, board, self.prediction.event,
                     self.window.panel_view)
        code = panel.code(look, width, max(0, room - len(held)), board, lit=False)
        return [*code, [], *asked], [*rules, [], *held, *scored]


COMMANDS: list[Command[QuestionMode]] = [
    Command("PgDn Down Right Enter Space n", "reveal the answer", QuestionMode.answer, "reveal")]
QuestionMode.commands = COMMANDS
