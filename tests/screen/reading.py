"""Read the walls back from a screen in the compact ascii style."""


def maze_on(cells, width, height):
    """As `Maze.to_blocks` gives it, or None if no such maze shows."""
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
