"""CSV whose text stays text in a spreadsheet."""

import csv
import io
from collections.abc import Iterable

_FORMULA_STARTS = ("=", "+", "-", "@")


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """Give numbers as numbers: text that a spreadsheet would run gets an apostrophe before it."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
         for cell in row] for row in rows)
    return text.getvalue().replace("\r\n", "\n")  # printing puts the platform's own line ends back
