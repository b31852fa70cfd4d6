"""Choose the size of the screen that a page records, so that it shows the whole world."""

from bisect import bisect_left

from ..app.app import App
from ..screen.camera import View
from ..screen.graph_camera import GraphView

Size = tuple[int, int]  # columns and rows

SMALLEST: Size = 80, 24
_WIDTHS, _HEIGHTS = range(SMALLEST[0], 481), range(SMALLEST[1], 121)
_MOST_CHARACTERS = 24_000  # a larger screen is slow to record, and leaves room for few frames
_FOR_OVERVIEWS: Size = 208, 108
_FOR_GRAPHS = SMALLEST, (100, 30), (120, 36), (140, 42), (160, 48), (200, 60)


def smallest_screen(app: App) -> Size:
    """Return the smallest screen that shows all of the world, with its walls or its whole names.

    For a world that is too large for that, return the screen to zoom out on.
    """
    if any(isinstance(view, GraphView) for view in app.base.views()):
        return _for_graph(app)
    return _for_grid(app)


def zoom_out_to_whole(app: App) -> None:
    """Zoom out until the whole world is in view, or there is no smaller scale."""
    while not all(view.whole for view in app.base.views()):
        before = app.base.views()
        app.base.zoom(-1)
        if app.base.views() == before:
            return


def _for_grid(app: App) -> Size:
    def fits(size: Size) -> bool:
        _resize(app, size)
        return all(view.whole and not (isinstance(view, View) and view.scale.overview)
                   for view in app.base.views())

    if fits(SMALLEST):
        return SMALLEST
    if not fits((_WIDTHS[-1], _HEIGHTS[-1])):
        return _FOR_OVERVIEWS
    width = _WIDTHS[bisect_left(_WIDTHS, True, key=lambda width: fits((width, _HEIGHTS[-1])))]
    height = _HEIGHTS[bisect_left(_HEIGHTS, True, key=lambda height: fits((width, height)))]
    return (width, height) if width * height <= _MOST_CHARACTERS else _FOR_OVERVIEWS


def _for_graph(app: App) -> Size:
    def names_shown(size: Size) -> list[str] | None:
        """Return the names as they are drawn, or None if some of the graph is out of view."""
        _resize(app, size)
        views = [view for view in app.base.views() if isinstance(view, GraphView)]
        if not all(view.whole for view in views):
            return None
        return [view.sheet.name(vertex) for view in views for vertex in view.world.vertices()]

    longest = names_shown(_FOR_GRAPHS[-1])
    if longest is None:
        return _FOR_GRAPHS[-1]
    return next(size for size in _FOR_GRAPHS if names_shown(size) == longest)


def _resize(app: App, size: Size) -> None:
    app.size = size
    app.draw()  # which takes rows from the world for any remarks
