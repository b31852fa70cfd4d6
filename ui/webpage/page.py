"""Pack a film and its player into one HTML file."""

import json
import zlib
from base64 import b64encode
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from mazegen.render.palettes import BLACK, WHITE, rgb

from ..screen.canvas import Rect, Style
from .film import Film, Parts, Still
from .rows import StyledRow

MOST_BYTES = 1_000_000

_SCRIPTS = "paint.js", "cells.js", "screen.js", "player.js", "memory.js", "controls.js"


def packed(film: Film) -> tuple[Film, str]:
    """Return the film, thinned if its page would be too large, and that page's HTML."""
    while len((html := _page(film)).encode()) >= MOST_BYTES:
        if len((thinner := film.thinned()).frames) == len(film.frames):
            break
        film = thinner
    return film, html


def _page(film: Film) -> str:
    paper, ink, *_ = _css_style(film.paper)
    captions = [f'<li dir="auto">{escape(frame.caption)}</li>'
                for frame in film.frames if frame.stop and film.lesson]
    return Template(_read("page.html")).substitute(
        title=escape(film.title), kind="lesson" if film.lesson else "run", paper=paper, ink=ink,
        captions="\n".join(captions), style=_read("page.css"),
        film=b64encode(zlib.compress(_json(film).encode())).decode(),
        script="\n".join(map(_read, _SCRIPTS)))


def _json(film: Film) -> str:
    """Write a film as JSON, in which frames refer to rows and styles by number."""
    rows: dict[StyledRow, int] = {}
    styles: dict[Style, int] = {film.paper: 0}

    def plain(value: Any) -> Any:
        """Return a value as JSON can hold it. Outside a still, empty fields are left out."""
        if isinstance(value, (Still, Parts)):
            fields = {name: plain(field) for name, field in value._asdict().items()
                      if name != "rows"}
            return {**fields, "rows": [rows.setdefault(row, len(rows)) for row in value.rows]}
        if hasattr(value, "_asdict") and not isinstance(value, Rect):
            return {name: plain(field) for name, field in value._asdict().items() if field}
        return list(map(plain, value)) if isinstance(value, (list, tuple)) else value

    frames = [{**plain(frame), "time": round(frame.time, 4)} for frame in film.frames]
    lines = [[(styles.setdefault(style, len(styles)), text) for style, text in row] for row in rows]
    return json.dumps({"lesson": film.lesson, "autoplay": film.autoplay, "frames": frames,
                       "rows": lines, "styles": list(map(_css_style, styles))},
                      separators=(",", ":"))


def _css_style(style: Style) -> tuple[str, str, bool, bool]:
    """Return paper, ink, bold and underline. A terminal's own colours become black on white."""
    paper, ink = _colour(style.bg, WHITE), _colour(style.fg, BLACK)
    if style.reverse:
        paper, ink = ink, paper
    return paper, ink, style.bold, style.underline


def _colour(number: int, default: int) -> str:
    """Return a terminal's colour in hex. Of the 16 basic ones, the app uses only 0, black."""
    if number < 0:
        number = default
    return "#" + bytes(rgb(BLACK if number == 0 else number)).hex()


def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")
