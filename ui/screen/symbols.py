"""Whether a drawing may use more than ASCII."""

from .look import Look


def has_symbols(look: Look) -> bool:
    """With no colour, the `auto` style draws a maze in ASCII, though the terminal can do more."""
    return look.style != "ascii" or look.roomy is not look


def infinity(look: Look) -> str:
    return "∞" if has_symbols(look) else "inf"
