"""Take the screen apart into its drawings, its panel and its text."""

from ..app.app import App
from ..app.modes.lessons.experiment import Experiment
from ..app.modes.watching.question import QuestionMode
from ..app.modes.watching.race import Race, lanes
from ..app.shots import Shot
from ..screen.canvas import Canvas, Rect
from ..screen.grid.camera import View
from ..screen.panel import panel
from ..screen.panel.listing import listed
from ..state.scores import standing
from .film import Lane, Parts
from .rows import rows_of


def parts_of(app: App, canvas: Canvas, shows_table: bool) -> Parts:
    """Return the parts of the screen that `canvas` holds."""
    base, body, remarks = app.base, app.body, list(app.notices.messages)
    if shows_table:
        return Parts(rows_of(canvas), [Lane(body)])
    if isinstance(base, Experiment):
        return Parts(rows_of(canvas), [Lane(area) for area in lanes(body, 2)])
    if remarks or isinstance(base, Race):
        canvas = _without_text(app)
    if isinstance(base, Race):
        return Parts(rows_of(canvas), _race_lanes(app, base), remarks=remarks,
                     scoreboard=base.scoreboard())
    pictures = [_lane(app, shot) for shot in base.shots(body)]
    if not app.explain:
        return Parts(rows_of(canvas), pictures, remarks=remarks)
    beside = panel.split(body)[1]
    return Parts(rows_of(canvas), pictures, beside, _listing_rows(app, canvas, beside), remarks)


def _lane(app: App, shot: Shot) -> Lane:
    """Return a shot's place. A map's is exact, or it would change size as its blank edges fill."""
    view = shot.view(app.look)
    if isinstance(view, View) and not view.axes:
        return Lane(view.area, has_margins=False)
    return Lane(shot.area)


def _race_lanes(app: App, race: Race) -> list[Lane]:
    named = []
    for shot, name, playback in zip(race.shots(app.body), race.names, race.player.playbacks):
        badge = "".join(text for text, _ in shot.badge(app.look))
        named.append(_lane(app, shot)._replace(name=name + badge,
                                               standing=" · ".join(standing(playback))))
    return named


def _without_text(app: App) -> Canvas:
    """Draw the screen again, with no remarks, titles or scoreboard over it."""
    look, base, canvas = app.look, app.base, app.look.blank(*app.size)
    draw = base.draw_lanes if isinstance(base, Race) else base.draw
    draw(canvas, look, app.body)
    if app.guide:
        app.guide.draw(canvas, look, app.body)
    return canvas


def _listing_rows(app: App, canvas: Canvas, area: Rect) -> int:
    """Count the panel's rows of pseudo-code and rules, and those of a question under them."""
    if isinstance(app.top, QuestionMode):
        return app.top.option_rows().stop - area.top
    listing, _ = listed(area.width, area.height, app.work.playback.timeline.board)
    code = {text.strip() for text in listing}
    for number, drawn in enumerate(canvas.rows[area.top:area.bottom]):
        spans = [span for x, line in drawn if x == area.left for span in line]
        # A rule is dim, and a line of code has two columns before it for the pointer.
        if any(style != app.look.dim and text[2:].strip() not in code for text, style in spans):
            return number
    return 0
