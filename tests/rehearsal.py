"""The program on screen without a terminal or a clock, for tests that need thousands of frames."""

from argparse import ArgumentParser
from math import inf

from ui.app.launch import prepare
from ui.commands import main_job
from ui.config import reader
from ui.screen.canvas import line_width


class Rehearsal:
    def __init__(self, *flags, size=(80, 24), **options):
        parser = ArgumentParser()
        main_job.arguments(parser)
        args = parser.parse_args(list(map(str, flags)))
        self.app = prepare(reader.load(None, args)[0], args, **options)
        self.app.size, self.now = size, 0.0
        self.settle()

    def settle(self, seconds=0.0):
        """Let some time pass, and finish all the work that is due."""
        self.now += seconds
        for _ in range(3):
            self.app.tick(self.now, inf)
        return self

    def press(self, *events):
        for event in events:
            self.app.press(event)
            self.settle()
        return self

    def cells(self):
        """Each character with its style. Text outside the screen is a failure."""
        canvas = self.app.draw()
        grid = [[(" ", canvas.paper)] * canvas.width for _ in canvas.rows]
        for row, drawn in zip(grid, canvas.rows):
            for x, line in drawn:
                assert x + line_width(line) <= canvas.width, line
                chars = [(char, style) for text, style in line for char in text]
                row[x:x + len(chars)] = chars
        return grid

    @property
    def lines(self):
        return ["".join(char for char, _ in row) for row in self.cells()]

    @property
    def text(self):
        return "\n".join(self.lines)
