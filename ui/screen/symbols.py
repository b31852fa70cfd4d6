"""Whether a drawing may use more than ASCII."""

from .look import Look


def has_symbols(look: Look) -> bool:
    """Tell whether more than ASCII may be drawn, even if `auto` chose ASCII for a maze."""
    return look.style != "ascii" or look.roomy is not look


def infinity(look: Look) -> str:
    return "∞" if has_symbols(look) else "inf"
