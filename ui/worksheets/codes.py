"""Replay codes, short enough to type from paper. They are a stored format: see docs/worksheets.md.

Twelve digits in base 32: the version, the exercise, nine for the seed and a fingerprint, a check.
"""

import re
from binascii import crc32
from collections.abc import Iterable
from typing import NamedTuple

from mazegen import MazeError
from mazegen.errors import quoted
from mazegen.worlds.network import Network
from mazegen.worlds.world import World

from .exercises import EXERCISE_NAMES

VERSION, LENGTH = 1, 12
_DIGIT_OF = {name: digit for digit, name in EXERCISE_NAMES.items()}
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's
_LOOKALIKES = str.maketrans("OIL", "011")
_FINGERPRINT_BITS = 13
_POLYNOMIAL = 0b100101


class Code(NamedTuple):
    exercise: str
    seed: int  # 32 bits
    fingerprint: int

    def __str__(self) -> str:
        number = self.seed << _FINGERPRINT_BITS | self.fingerprint
        digits = [VERSION, _DIGIT_OF[self.exercise],
                  *(number >> shift & 31 for shift in range(40, -1, -5))]
        text = "".join(_DIGITS[digit] for digit in [*digits, _remainder([*digits, 0])])
        return f"{text[:4]}-{text[4:8]}-{text[8:]}"


def read_code(typed: str) -> Code:
    """Parse a code as someone has typed it, or refuse it with the cause."""
    def refusal(why: str) -> MazeError:
        return MazeError(f"the code {quoted(typed)} {why}")

    text = re.sub(r"[\s\u2010-\u2015-]", "", typed).upper().translate(_LOOKALIKES)
    if stray := next((char for char in text if char not in _DIGITS), None):
        raise refusal(f"has {quoted(stray)} in it, which no code has; check it against the key")
    if len(text) != LENGTH:
        raise refusal(f"has {len(text)} letters and digits, not {LENGTH}; check it against the key")
    digits = list(map(_DIGITS.index, text))
    if _remainder(digits):
        raise refusal("has a slip in it; check it against the key")
    version, exercise, *rest, _ = digits
    if version != VERSION or exercise not in EXERCISE_NAMES:
        raise refusal("is from a later version of this program, or has several slips in it")
    number = sum(digit << 5 * place for place, digit in enumerate(reversed(rest)))
    return Code(EXERCISE_NAMES[exercise], *divmod(number, 1 << _FINGERPRINT_BITS))


def fingerprint(world: World, working: Iterable[str] = ()) -> int:
    """Hash a world's ends, edges and weights, so that a code is never replayed on another.

    `working` is a guided search's notes, which alone show a change of h.
    """
    rank = {vertex: place for place, vertex in enumerate(world.vertices())}
    numbers: list[object] = [rank[world.entry], -1 if world.exit is None else rank[world.exit]]
    numbers += working
    for a in rank:
        for offset, weight in world.arcs[a]:
            numbers += rank[a], rank[a + offset], world.number(weight)
    if isinstance(world, Network) and world.order == "file":
        numbers += map(world.ends, world.edges())
    return crc32(" ".join(map(str, numbers)).encode()) % (1 << _FINGERPRINT_BITS)


def _remainder(digits: Iterable[int]) -> int:
    """Return a CRC of 5 bits, which any one wrong digit or any swap of two changes."""
    remainder = 0
    for digit in digits:
        remainder = remainder << 1 ^ (_POLYNOMIAL if remainder & 16 else 0) ^ digit
    return remainder
