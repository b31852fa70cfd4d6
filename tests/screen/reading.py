"""Read the walls back from a screen, in ASCII or in half blocks."""


def classic_on(lines):
    """As `Maze.to_blocks` gives it, from a maze in +---+."""
    rows = [line.strip()[::2] for line in lines if line.lstrip().startswith(("+", "|"))]
    blocks = [[int(char in "+-|#") for char in row] for row in rows]
    for y, row in enumerate(rows):
        for x in (x for x, char in enumerate(row) if char == "#"):  # one shape, with no seams
            for dx, dy in (0, 1), (1, 0):
                blocks[y + dy][x + dx] |= rows[y + 2 * dy][x + 2 * dx] == "#"
    return blocks


def maze_on(cells, width, height):
    """The same at one row a cell, or None if no such maze shows."""
    in_halves = any(char.data == "▄" for row in cells for char in row)
    return (_from_halves if in_halves else _from_ascii)(cells, width, height)


def _from_halves(cells, width, height):
    """What is not wall and can be reached from the first cell is floor."""
    rows = [row for row in cells if any(char.data == "▄" for char in row)]
    if len(rows) != height + 1:
        return None
    top = [x for x, char in enumerate(rows[0]) if char.data == "▄"]
    left, pitch, wall = top[0], (top[-1] - top[0]) // width, rows[0][top[0]].fg
    columns = sorted({left, *(left + pitch * (x + 1) - back for x in range(width)
                              for back in (0, 1))})
    floor = set()
    for y, row in enumerate(rows[1:]):
        for x, char in enumerate(row[column] for column in columns):
            below = char.fg if char.data == "▄" else char.bg
            if char.bg != wall:
                floor.add((x, 2 * y + 1))
            if below != wall and char.data != "_" and not char.underscore:
                floor.add((x, 2 * y + 2))
    blocks, found = [[1] * (2 * width + 1) for _ in range(2 * height + 1)], [(1, 1)]
    for x, y in found:
        if (x, y) in floor and blocks[y][x]:
            blocks[y][x] = 0
            found += (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
    return blocks


def _from_ascii(cells, width, height):
    rows = [row for row in cells if any(char.data == "|" for char in row)]
    if len(rows) != height:
        return None
    bars = [x for x, char in enumerate(rows[0]) if char.data == "|"]
    left, pitch = bars[0], (bars[-1] - bars[0]) // width
    blocks = [[1] * (2 * width + 1) for _ in range(2 * height + 1)]
    for y, row in enumerate(rows):
        for x in range(width):
            char = row[left + pitch * (x + 1) - 1]
            if row[left + pitch * x + 1].data != "#":
                blocks[2 * y + 1][2 * x + 1] = 0
                blocks[2 * y + 1][2 * x + 2] = int(row[left + pitch * (x + 1)].data == "|")
                blocks[2 * y + 2][2 * x + 1] = int(char.data == "_" or char.underscore)
    return blocks
