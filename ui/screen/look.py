"""From a theme, a style and what the terminal can do, to the style and glyph of everything."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from mazegen.engine.marks import HUES, SETS, BANDS, Mark
from mazegen.render.palettes import SOLID_THEMES, THEMES, WHITE, Theme, contrast, fills, ink_on

from .canvas import Canvas, Span, Style

GLYPHS: dict[int, str] = {
    Mark.MUD: "~", Mark.FILLED: "x", Mark.VISITED: ".", Mark.OTHER_SIDE: ",", Mark.FRONTIER: "?",
    Mark.TRAIL: "o", Mark.PATH: "*", Mark.PATTERN: "#", Mark.LIT: "'", Mark.ENTRY: "S",
    Mark.EXIT: "E", Mark.CURRENT: "@", Mark.NEXT: ">", Mark.REJECTED: "X", Mark.FAULT: "!",
    Mark.VISITED_MUD: ".~", Mark.PATH_MUD: "*~"}
SPOTS = frozenset({Mark.ENTRY, Mark.EXIT, Mark.CURRENT, Mark.NEXT, Mark.REJECTED})
# Visited mud keeps its colour. On a path it takes the path's or, in blocks, a shade of that.
DRY: dict[int, int] = {Mark.VISITED_MUD: Mark.VISITED, Mark.PATH_MUD: Mark.PATH}

_ARROWS = {"ascii": "^>v<", "lines": "▲►▼◄"}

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
_ON_BLACK = fills(_K, _C, _M, _M, _G, _M, _Y, _Y, _R, _R, _Y, _G, _R, _W, _Y, _R, _R)
_ON_WHITE = fills(_W, _C, _M, _M, _G, _M, _B, _B, _R, _R, _B, _G, _R, _K, _Y, _R, _R)
_EIGHT_SOLIDS = {
    name: theme._replace(sets=[_C, _M, _G, _Y, _R] * 2,
                         walls=(_Y, _K) if theme.paper == _W else (_B, _W),
                         patterns=(_K, _C, _R) if theme.paper == _W else (_W, _C, _R),
                         fills=_ON_WHITE if theme.paper == _W else _ON_BLACK)
    for name, theme in _EIGHT_COLOURS.items()}
# Floor and walls leave six colours, which go to the marks that cover most ground.
_WITH_ONE_OF_EIGHT = frozenset({Mark.VISITED, Mark.FRONTIER, Mark.TRAIL, Mark.PATH, Mark.MUD,
                                *DRY, *SETS})
_TOO_DIM_FOR_A_BAND = Mark.TRAIL, Mark.FAULT  # in the colours that they have behind glyphs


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
    """The styles and glyphs in force.

    `style` is the one for one row a cell, and `roomy` the look for two rows or more.
    """

    def __init__(self, appearance: Appearance, flooded: bool) -> None:
        self._appearance, self.flooded = appearance, flooded
        self.colours = 0 if appearance.theme == "mono" else appearance.colours
        self.style = appearance.style if appearance.unicode else "ascii"
        self.roomy: Look = self
        if self.style == "auto":
            self.style = "blocks" if self.colours else "ascii"
            self.roomy = Look(appearance._replace(style="ascii"), flooded)
        # More than ASCII may be drawn, even if `auto` chose ASCII for a maze.
        self.has_symbols = appearance.unicode and appearance.style != "ascii"
        self.infinity = "∞" if self.has_symbols else "inf"
        self.underline = appearance.underline or not self.colours
        theme, solid = (themes[appearance.theme] for themes in (
            (_EIGHT_COLOURS, _EIGHT_SOLIDS) if self.colours == 8 else (THEMES, SOLID_THEMES)))
        self.solids = _palette(solid, appearance, flooded)  # for colour with no glyph on it
        thin = theme._replace(flood_wall=theme.walls[0],  # thin walls need all their brightness
                              fills={**theme.fills, Mark.PATH_MUD: theme.fills[Mark.PATH]})
        self.quiet = _palette(thin, appearance, flooded)  # bright walls, and marks that give way
        self.palette = self.solids if self.style == "blocks" else self.quiet
        self.paper = theme.paper
        self.text = self._on_paper(theme.text)
        self.dim = self._on_paper(theme.dim)
        self.accent = self._on_paper(theme.accent)._replace(bold=True)
        self.strong = emboldened(self.text)
        self.wall = self._on_paper(self.palette[Mark.WALL])
        self.selected = (Style(theme.paper, theme.accent) if self.colours else Style(reverse=True))
        self.over_wall = self.wall  # for a number that is written on a wall
        if self.style == "blocks":
            self.over_wall = (self.over(self.palette[Mark.WALL]) if self.colours
                              else Style(reverse=True))

    @cached_property
    def thin(self) -> "Look":
        """The look for thin walls of solid colour, with routes as bands between them."""
        look = Look(self._appearance, self.flooded)
        if not (self.flooded or self.style == self.roomy.style == "blocks"):
            look.solids = tuple((self.solids if mark in _TOO_DIM_FOR_A_BAND else self.quiet)[mark]
                                for mark in range(len(self.quiet)))
        look.palette = look.solids
        look.wall = self._on_paper(look.palette[Mark.WALL])
        look.over_wall = self.over(look.palette[Mark.WALL])
        return look

    def blank(self, width: int, height: int) -> Canvas:
        """Return an empty frame on this look's paper."""
        return Canvas(width, height, self.text, plain=self.style == "ascii")

    def glyph(self, mark: int) -> str:
        if mark in HUES:
            return " " if self.colours else str(HUES.index(mark) // 3)
        if mark in SETS:  # a few colours cannot tell them all apart
            return " " if self.colours > 8 else "abcdefghij"[SETS.index(mark)]
        return GLYPHS.get(mark, " ")

    def needs_glyph(self, mark: int) -> bool:
        """Tell whether there are too few colours to know this mark by its colour alone."""
        if self.colours > 8 or self.glyph(mark) == " ":
            return False
        return not self.colours or mark not in _WITH_ONE_OF_EIGHT

    def arrow(self, mark: int, way: int) -> Span:
        """Return a route's arrow. Ways go clockwise from 1, north; 0 gives its usual glyph."""
        route = DRY.get(mark, mark)
        glyphs = GLYPHS[route] + _ARROWS[self.style]
        style = self._on_paper(self.solids[route])
        if mark in DRY and self.colours:
            style = style._replace(bg=self.palette[Mark.MUD])
        return glyphs[way], emboldened(style)

    def pointing(self, with_path: bool) -> tuple[Mark, ...]:
        """Return the routes that get arrows. If both would look alike, only the path does."""
        return (Mark.PATH,) if with_path and not self.colours else BANDS

    def on(self, mark: int) -> Style:
        """Return the style of a glyph or a wall that is drawn over a mark."""
        if not self.colours:
            solid_walls = self.style == "blocks"  # which a reversed glyph would melt into
            return Style(bold=mark in SPOTS, reverse=mark in SPOTS and not solid_walls)
        fill, wall = self.palette[mark], self.palette[Mark.WALL]
        if mark == Mark.WALL or fill == self.paper:
            return self.wall
        if (self.colours > 8 and mark not in SPOTS and mark not in HUES
                and contrast(wall, fill) >= 3):
            return Style(wall, fill)
        return self.over(fill)

    def on_label(self, mark: int) -> Style:
        """Return the style of a number that is written over a mark."""
        fill = self.palette[mark]
        if not self.colours:
            return self.on(mark)
        return self.text if fill == self.paper else self.over(fill)

    def solid(self, mark: int) -> Style:
        """Return the style of a space that is filled with a mark's colour."""
        if not self.colours:
            return Style(reverse=True)
        return Style(self.wall.fg, self.solids[mark])

    def over(self, fill: int) -> Style:
        """Return a style in which text shows on a fill."""
        if self.colours == 8:
            return Style(_W if fill in (_K, _R, _B, _M) else _K, fill)
        # The basic black takes half the bytes to send.
        return Style(WHITE if ink_on(fill) == WHITE else _K, fill)

    def _on_paper(self, colour: int) -> Style:
        return Style(colour, self.paper) if self.colours else Style()


def emboldened(style: Style) -> Style:
    return style._replace(bold=style.fg != _K)  # in bold, the basic black turns grey


def _palette(theme: Theme, appearance: Appearance, flooded: bool) -> tuple[int, ...]:
    colours = theme.palette(appearance.wall, appearance.pattern, flooded)
    return tuple(colours[Mark.MUD] if mark == Mark.VISITED_MUD else colour
                 for mark, colour in enumerate(colours))


look_of = lru_cache(maxsize=8)(Look)
