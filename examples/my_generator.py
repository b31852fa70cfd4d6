"""A backtracker: walk at random, and back up when stuck."""


def generate(grid, rng):
    stack = [rng.choice(grid.cells)]
    visited = set(stack)
    while stack:
        cell = stack[-1]
        fresh = [near for near in grid.neighbours(cell)
                 if near not in visited]
        if fresh:
            near = rng.choice(fresh)
            visited.add(near)
            stack.append(near)
            yield cell, near  # open this wall
        else:
            stack.pop()
