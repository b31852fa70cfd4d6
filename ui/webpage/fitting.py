"""Choose the size of the screen that a page records, so that it shows the whole world."""

from bisect import bisect_left

from ..app.app import App
from ..app.modes.watching.race import Race
from ..screen.canvas import Canvas
from ..screen.graph.graph_camera import GraphView
from ..screen.grid.camera import View
from ..screen.panel import panel
from ..screen.tiled.camera import TiledView
from .rows import PAGING_HINT

Size = tuple[int, int]  # columns and rows

SMALLEST: Size = 80, 24
_WIDTHS, _HEIGHTS = range(SMALLEST[0], 481), range(SMALLEST[1], 121)
_MOST_CHARACTERS = 24_000  # a larger screen is slow to record, and leaves room for few frames
_FOR_OVERVIEWS: Size = 208, 108
_FOR_GRAPHS = SMALLEST, (100, 30), (120, 36), (140, 36), (160, 48), (200, 60)
_FOR_TABLES = _FOR_GRAPHS[:4]  # on a larger screen the graph's own text would be too small
_SCOREBOARD_ROWS = 5
_ROOMY_CELL = 4  # columns


def smallest_screen(app: App) -> Size:
    """Return the smallest screen that shows all of the world, with its walls or its whole names.

    For a world that is too large for that, return the screen to zoom out on.
    """
    if any(isinstance(view, GraphView) for view in app.base.views()):
        return _for_graph(app)
    return _for_grid(app)


def zoom_out_to_whole(app: App) -> None:
    """Zoom out until the whole world is in view, or there is no smaller scale."""
    while not _is_whole(app):
        before = app.base.views()
        app.base.zoom(-1)
        if app.base.views() == before:
            return


def _is_whole(app: App) -> bool:
    """Tell whether all of the world is in view, or will be once a large graph is laid out."""
    return all(view.whole and not _overflows(view) for view in app.base.views())


def _overflows(view: object) -> bool:
    return isinstance(view, GraphView) and (
        len(view.xs) > view.area.width or len(view.ys) > view.area.height)


def _for_grid(app: App) -> Size:
    """Find the least width that shows every wall, and then the least height."""
    def fits(size: Size) -> bool:
        _resize(app, size)
        return all(view.whole and _is_close(view) for view in app.base.views())

    if fits(SMALLEST):
        return SMALLEST
    if not fits((_WIDTHS[-1], _HEIGHTS[-1])):
        return _FOR_OVERVIEWS
    width = _WIDTHS[bisect_left(_WIDTHS, True, key=lambda width: fits((width, _HEIGHTS[-1])))]
    height = _HEIGHTS[bisect_left(_HEIGHTS, True, key=lambda height: fits((width, height)))]
    if width * height > _MOST_CHARACTERS:
        return _FOR_OVERVIEWS
    if isinstance(app.base, Race):
        height += _SCOREBOARD_ROWS
    return width, height


def _is_close(view: object) -> bool:
    """Tell whether a view shows walls, and on a tiling has room for a path between them."""
    if isinstance(view, TiledView) and view.scale.kind == "quarters":
        return view.scale.columns >= _ROOMY_CELL
    return not (isinstance(view, (View, TiledView)) and view.overview)


def _for_graph(app: App) -> Size:
    """Find the least size with the names as long as they get, and room for any table."""
    def fits(size: Size) -> bool:
        _resize(app, size)
        return _is_whole(app) and _names(app) == longest

    _resize(app, _FOR_GRAPHS[-1])
    longest = _names(app)
    least = next(filter(fits, _FOR_GRAPHS), _FOR_GRAPHS[-1])
    if app.guide or not app.explain or app.panel_view != "table":
        return least
    return min((size for size in _FOR_TABLES if size >= least), default=least,
               key=lambda size: _table_faults(app, size))


def _names(app: App) -> list[str]:
    """Return the vertices' names as they are drawn."""
    return [view.sheet.name(vertex) for view in app.base.views() if isinstance(view, GraphView)
            for vertex in view.world.vertices()]


def _table_faults(app: App, size: Size) -> tuple[bool, int]:
    """Return whether the table has more than one page at a size, and how many names it cuts."""
    canvas = _resize(app, size)
    left = panel.split(app.body)[1].left
    texts = [text for row in canvas.rows for x, line in row if x == left for text, _ in line]
    return PAGING_HINT in texts, "".join(texts).count("…")


def _resize(app: App, size: Size) -> Canvas:
    """Draw the screen at a new size, which also takes rows from the world for any remarks."""
    app.size = size
    return app.draw()
