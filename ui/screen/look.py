"""From a theme, a style and what the terminal can do, to the style and glyph of everything."""

from functools import lru_cache
from typing import NamedTuple

from mazegen.engine.marks import HUES, SETS, Mark
from mazegen.render.palettes import THEMES, WHITE, Theme, contrast, fills, ink_on

from .canvas import Style

GLYPHS: dict[int, str] = {
    Mark.MUD: "~", Mark.FILLED: "x", Mark.VISITED: ".", Mark.VISITED_MUD: ";", Mark.OTHER_SIDE: ",",
    Mark.FRONTIER: "?", Mark.TRAIL: "o", Mark.PATH: "*", Mark.PATH_MUD: "%", Mark.PATTERN: "#",
    Mark.LIT: "'", Mark.ENTRY: "S", Mark.EXIT: "E", Mark.CURRENT: "@", Mark.NEXT: ">",
    Mark.REJECTED: "X", Mark.FAULT: "!"}
SPOTS = frozenset({Mark.ENTRY, Mark.EXIT, Mark.CURRENT, Mark.NEXT, Mark.REJECTED})

_K, _R, _G, _Y, _B, _M, _C, _W = range(8)
_SIX_HUES = [colour for colour in (_R, _Y, _G, _C, _B, _M) for _ in range(len(HUES) // 6)]
_FEW_SETS = [_B, _M, _G, _Y, _R] * 2
_EIGHT_COLOURS = {
    "dark": Theme(_K, _W, _W, _Y, (_C, _W), (_W, _C, _R),
                  fills(_K, _B, _M, _M, _G, _M, _B, _Y, _R, _M, _Y, _G, _R, _Y, _W, _R, _R),
                  _SIX_HUES, _FEW_SETS, _W),
    "light": Theme(_W, _K, _K, _B, (_K, _B), (_B, _K, _R),
                   fills(_W, _C, _M, _M, _G, _M, _C, _Y, _R, _M, _Y, _G, _R, _Y, _B, _R, _R),
                   _SIX_HUES, _FEW_SETS, _K),
    "contrast": Theme(_K, _W, _W, _Y, (_W, _G), (_M, _G, _W),
                      fills(_K, _B, _M, _M, _C, _B, _B, _Y, _R, _M, _Y, _C, _R, _Y, _W, _R, _R),
                      [colour for colour in (_B, _C, _Y) for _ in range(len(HUES) // 3)],
                      _FEW_SETS, _W),
}


class Appearance(NamedTuple):
    """What the user has chosen, and what the terminal allows."""

    theme: str = "dark"
    style: str = "ascii"
    wall: int = 0
    pattern: int = 0
    colours: int = 256  # or 8, or 0
    unicode: bool = True
    underline: bool = True


class Look:
    def __init__(self, appearance: Appearance, flooded: bool) -> None:
        self.style = appearance.style if appearance.unicode else "ascii"
        self.colours = 0 if appearance.theme == "mono" else appearance.colours
        self.underline = appearance.underline or not self.colours
        theme = (_EIGHT_COLOURS if self.colours == 8 else THEMES)[appearance.theme]
        if self.style != "blocks":  # thin walls need all their brightness
            theme = theme._replace(flood_wall=theme.walls[0])
        self.palette = theme.palette(appearance.wall, appearance.pattern, flooded)
        self.paper = theme.paper
        self.text = self._on_paper(theme.text)
        self.dim = self._on_paper(theme.dim)
        self.accent = self._on_paper(theme.accent)._replace(bold=True)
        self.strong = self.text._replace(bold=self.colours != 8 or theme.text != _K)
        self.wall = self._on_paper(self.palette[Mark.WALL])
        self.selected = (Style(theme.paper, theme.accent) if self.colours else Style(reverse=True))
        # The step counter changes with every frame, and the terminal's own colours cost no bytes.
        self.status = self.text if appearance.theme == "light" else Style()

    def glyph(self, mark: int) -> str:
        if mark in HUES:
            return " " if self.colours else str(HUES.index(mark) // 3)
        if mark in SETS:  # a few colours cannot tell them all apart
            return " " if self.colours > 8 else "abcdefghij"[SETS.index(mark)]
        return GLYPHS.get(mark, " ")

    def on(self, mark: int) -> Style:
        """For a glyph or a wall that is drawn over a mark."""
        if not self.colours:
            solid_walls = self.style == "blocks"  # which a reversed glyph would melt into
            return Style(bold=mark in SPOTS, reverse=mark in SPOTS and not solid_walls)
        fill, wall = self.palette[mark], self.palette[Mark.WALL]
        if mark == Mark.WALL or fill == self.paper:
            return self.wall
        if self.colours == 8:
            return Style(_W if fill in (_K, _R, _B, _M) else _K, fill)
        if mark not in SPOTS and mark not in HUES and contrast(wall, fill) >= 3:
            return Style(wall, fill)
        # The basic black takes half the bytes to send.
        return Style(WHITE if ink_on(fill) == WHITE else _K, fill)

    def on_label(self, mark: int) -> Style:
        """For a number that is written over a mark: in the plainest ink, not the walls'."""
        style = self.on(mark)
        return style._replace(fg=self.text.fg) if style.fg == self.wall.fg else style

    def solid(self, mark: int) -> Style:
        """For a space that is filled with a mark's colour."""
        if not self.colours:
            return Style(reverse=True)
        return Style(self.wall.fg, self.palette[mark])

    def _on_paper(self, colour: int) -> Style:
        return Style(colour, self.paper) if self.colours else Style()


look_of = lru_cache(maxsize=8)(Look)
