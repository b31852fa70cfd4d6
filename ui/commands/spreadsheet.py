"""CSV whose text stays text in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable

from ..console import print_in

# A formula; or what a spreadsheet would turn into a date, or rob of its zeros.
_NOT_LEFT_ALONE = re.compile(r"\s*[=+@-]|\d+[-/:]\d+$|0\d+$|\d+[eE]\d+$")


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """Return rows as CSV, with an apostrophe before any text that a spreadsheet would alter."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and _NOT_LEFT_ALONE.match(cell) else cell
         for cell in row] for row in rows)
    return text.getvalue().replace("\r\n", "\n")  # printing puts the platform's own line ends back


def print_csv(rows: Iterable[Iterable[object]]) -> None:
    """Print rows as CSV in UTF-8, with the byte-order mark that Excel needs to read accents."""
    print_in("utf-8")
    text = to_csv(rows)
    print(text if text.isascii() else f"\ufeff{text}", end="")
