"""Dijkstra's algorithm, with no yield: check it with --as dijkstra."""

from heapq import heappop, heappush


def solve(maze, start, goal):
    heap = [(0, start)]
    cost = {start: 0}
    came_from = {start: None}
    while heap:
        spent, cell = heappop(heap)
        if cell == goal:
            return path_to(goal, came_from)
        for near in maze.neighbours(cell):  # this visits the cell
            new = spent + maze.weight(cell, near)
            if near not in cost or new < cost[near]:
                cost[near] = new
                came_from[near] = cell
                heappush(heap, (new, near))
    return None


def path_to(cell, came_from):
    path = [cell]
    while came_from[path[-1]] is not None:
        path.append(came_from[path[-1]])
    return path[::-1]
