"""Seeds, and random draws that are quick and the same on every Python.

`choice`, `shuffle` and `randrange` are slow, and their results may change between versions, so
everything here is cut from `randbytes`. Python promises a stable `random()` for a seed, but not
a stable `randbytes`: the golden hashes in the tests are the guard. Any change to this file changes
the maze of every seed.
"""

import os
import re
import struct
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, permutations, repeat
from random import Random
from typing import TypeVar

from ..errors import MazeError, quoted

T = TypeVar("T")
Seed = int | str

MAX_SEED_LENGTH = 200
_BATCH = 512  # bytes
_NUMBERS = struct.Struct(f"<{_BATCH // 4}I")


def new_seed() -> int:
    """Draw a seed short enough to copy from a projector."""
    return int.from_bytes(os.urandom(4), "little") % 1_000_000


def clean_seed(seed: Seed) -> Seed:
    """Check a seed, and normalise it: "7" is 7, and accents match however they were typed."""
    if isinstance(seed, bool) or not (isinstance(seed, str) or hasattr(seed, "__index__")):
        raise MazeError(f"the seed is {quoted(seed)}; it must be an integer or text")
    seed = seed if isinstance(seed, str) else int(seed)  # numpy has integers of its own
    if len(seed) > MAX_SEED_LENGTH if isinstance(seed, str) else abs(seed) >= 10**MAX_SEED_LENGTH:
        raise MazeError(f"a seed has at most {MAX_SEED_LENGTH} characters")
    if isinstance(seed, int) or re.fullmatch(r" *[+-]?[0-9]+ *", seed):
        return int(seed)
    return unicodedata.normalize("NFC", seed)


def stream(seed: Seed, purpose: str) -> Random:
    """Return a seed's random stream for one purpose, so that mud never disturbs the walls."""
    return Random(f"{purpose}:{seed}".encode(errors="surrogatepass"))


class Dice:
    """Endless supplies of random values: take one with `next`."""

    def __init__(self, seed: Seed, purpose: str) -> None:
        self._seed, self._purpose = seed, purpose

    def coins(self) -> Iterator[int]:
        """Yield 0 or 1."""
        return self._rolls(2)

    def percentages(self) -> Iterator[int]:
        """Yield numbers from 0 to 99."""
        return self._rolls(100)

    def picks(self, options: Sequence[T]) -> Iterator[T]:
        """Yield one of up to 256 options."""
        return map(list(options).__getitem__, self._rolls(len(options)))

    def orders(self, options: Sequence[T]) -> Iterator[tuple[T, ...]]:
        """Yield shuffles of up to five options."""
        return self.picks(list(permutations(options)))

    def numbers(self) -> Iterator[int]:
        """Yield 32-bit numbers: `next(numbers) % n` picks one of n."""
        return chain.from_iterable(map(_NUMBERS.unpack, self._batches()))

    @cached_property
    def _draw(self) -> Callable[[int], bytes]:
        return stream(self._seed, self._purpose).randbytes

    def _rolls(self, sides: int) -> Iterator[int]:
        """Yield numbers from 0 to `sides - 1`, each equally likely."""
        faces, unfair = _faces(sides)
        return chain.from_iterable(batch.translate(faces, unfair) for batch in self._batches())

    def _batches(self) -> Iterator[bytes]:
        return map(self._draw, repeat(_BATCH))


@cache
def _faces(sides: int) -> tuple[bytes, bytes]:
    """Return the face that each byte stands for, and the bytes that would favour the low faces."""
    return bytes(byte % sides for byte in range(256)), bytes(range(256 - 256 % sides, 256))
