"""CSV whose text stays text in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable

from ..console import print_in

# A formula; or what a spreadsheet would turn into a date, or rob of its zeros.
_NOT_LEFT_ALONE = re.compile(r"\s*[=+@-]|\d+[-/:]\d+$|0\d+$|\d+[eE]\d+$")


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """Give numbers as numbers. Text that a spreadsheet would alter gets an apostrophe before it."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and _NOT_LEFT_ALONE.match(cell) else cell
         for cell in row] for row in rows)
    return text.getvalue().replace("\r\n", "\n")  # printing puts the platform's own line ends back


def print_csv(rows: Iterable[Iterable[object]]) -> None:
    """Excel reads a name with accents rightly only after a byte-order mark."""
    print_in("utf-8")
    text = to_csv(rows)
    print("\ufeff" * (not text.isascii()) + text, end="")
