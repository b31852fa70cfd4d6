"""A map or a graph on a screen with no terminal."""

from ui.config.settings import Settings
from ui.config.world_file import WorldFile
from ui.screen.events import Mouse
from ui.state.opening import opened

from ..rehearsal import Rehearsal


class Viewing(Rehearsal):
    def __init__(self, name, *flags, size=(80, 24), **looks):
        document, _ = opened(Settings(), WorldFile(str(name)), size)
        super().__init__(*flags, size=size, document=document)
        self.app.appearance = self.app.appearance._replace(**{"style": "auto", **looks})

    @property
    def subject(self):
        return self.app.work.document.subject

    @property
    def views(self):
        return self.app.base.views()

    def find(self, text):
        return next((line.index(text), y) for y, line in enumerate(self.lines) if text in line)

    def drag(self, first, *others):
        """With one place, a click."""
        return self.press(Mouse("press", *first), *(Mouse("drag", *place) for place in others),
                          Mouse("release", *[first, *others][-1]))
