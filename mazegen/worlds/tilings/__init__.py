"""The shapes that cells can have, other than squares. Each is one file, and a line here."""

from .circle import Rings
from .hexagons import Hexagons
from .tiling import Tiling as Tiling
from .triangles import Triangles

TILINGS: dict[str, type[Tiling]] = {"hexagon": Hexagons, "triangle": Triangles, "circle": Rings}
