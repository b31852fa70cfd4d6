"""Letters and digits, five cells high. The 4 and the 2 are those of the "42"."""

_SHEETS = {
    "0123456789": """
        XXX .X. XXX XXX X.. XXX XXX XXX XXX XXX
        X.X XX. ..X ..X X.. X.. X.. ..X X.X X.X
        X.X .X. XXX XXX XXX XXX XXX ..X XXX XXX
        X.X .X. X.. ..X ..X ..X X.X ..X X.X ..X
        XXX XXX XXX XXX ..X XXX XXX ..X XXX XXX
    """,
    "ABCDEFGHIJKLM": """
        .X. XX. XXX XX. XXX XXX XXXX X.X XXX ..X X.X X.. X...X
        X.X X.X X.. X.X X.. X.. X... X.X .X. ..X X.X X.. XX.XX
        XXX XX. X.. X.X XX. XX. X.XX XXX .X. ..X XX. X.. X.X.X
        X.X X.X X.. X.X X.. X.. X..X X.X .X. X.X X.X X.. X...X
        X.X XX. XXX XX. XXX X.. XXXX X.X XXX XXX X.X XXX X...X
    """,
    "NOPQRSTUVWXYZ ": """
        X..X .XX. XXX .XX. XX. .XX XXX X.X X.X X...X X.X X.X XXX .
        XX.X X..X X.X X..X X.X X.. .X. X.X X.X X...X X.X X.X ..X .
        X.XX X..X XXX X..X XX. .X. .X. X.X X.X X.X.X .X. XXX .X. .
        X..X X..X X.. X.X. X.X ..X .X. X.X X.X XX.XX X.X .X. X.. .
        X..X .XX. X.. .X.X X.X XX. .X. XXX .X. X...X X.X .X. XXX .
    """,
}

GLYPHS: dict[str, tuple[str, ...]] = {
    char: glyph
    for chars, sheet in _SHEETS.items()
    for char, glyph in zip(chars, zip(*map(str.split, sheet.strip().splitlines())))
}
