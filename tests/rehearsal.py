"""The program on screen, started from flags, for tests that need thousands of frames."""

from argparse import ArgumentParser

from ui.app.headless import Headless
from ui.app.launch import prepare
from ui.commands import main_job
from ui.config import reader
from ui.screen.canvas import line_width


class Rehearsal(Headless):
    """Text outside the screen is a failure."""

    def __init__(self, *flags, size=(80, 24), **options):
        def checked():
            canvas = draw()
            for x, line in (piece for row in canvas.rows for piece in row):
                assert x + line_width(line) <= canvas.width, line
            return canvas

        parser = ArgumentParser()
        main_job.arguments(parser)
        args = parser.parse_args(list(map(str, flags)))
        app = prepare(reader.load(None, args)[0], args, **options)
        draw, app.draw = app.draw, checked
        super().__init__(app, size)

    def cells(self):
        """Each character with its style."""
        canvas = self.app.draw()
        grid = [[(" ", canvas.paper)] * canvas.width for _ in canvas.rows]
        for row, drawn in zip(grid, canvas.rows):
            for x, line in drawn:
                chars = [(char, style) for text, style in line for char in text]
                row[x:x + len(chars)] = chars
        return grid

    @property
    def lines(self):
        canvas, lines = self.app.draw(), []
        for drawn in canvas.rows:
            row = " " * canvas.width
            for x, line in drawn:
                chars = "".join([text for text, _ in line])
                row = row[:x] + chars + row[x + len(chars):]
            lines.append(row)
        return lines

    @property
    def text(self):
        return "\n".join(self.lines)
