"""CSV for a spreadsheet."""

import csv
import io

from ui.commands.spreadsheet import to_csv


def test_formulas_stay_text_and_numbers_stay_numbers():
    text = to_csv([["=1+1", " @SUM(A1)", "-x", "+y", 'a,"b"\nc'], [-3, 0.5, None, "A"]])
    assert list(csv.reader(io.StringIO(text))) == [
        ["'=1+1", "' @SUM(A1)", "'-x", "'+y", 'a,"b"\nc'], ["-3", "0.5", "", "A"]]
