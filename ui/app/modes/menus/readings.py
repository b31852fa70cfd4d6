"""The menu that asks how to read a file that can be read in several ways."""

from collections.abc import Callable
from functools import partial
from typing import Any

from mazegen.errors import Ambiguous

from ...window import Window
from ..menu import Menu, numbered


def readings_menu(window: Window, error: Ambiguous,
                  use: Callable[[dict[str, Any]], object]) -> Menu:
    """Return the menu. `use` is given the fields of `WorldFile` that settle the doubt."""
    items = numbered((words, "", partial(use, fields)) for words, fields in error.choices)
    return Menu(window, "How should this file be read?", [items], text=error.doubt + ".")
