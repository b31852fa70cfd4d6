"""Breadth-first search: the nearest cells come first."""

from collections import deque


def solve(maze, start, goal):
    queue = deque([start])
    came_from = {start: None}
    while queue:
        cell = queue.popleft()
        yield cell  # visit it
        if cell == goal:
            return path_to(goal, came_from)
        for near in maze.neighbours(cell):
            if near not in came_from:
                came_from[near] = cell
                queue.append(near)


def path_to(cell, came_from):
    path = []
    while cell is not None:
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]
