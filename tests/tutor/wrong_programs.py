"""Each is one slip away from a right program, and comes with words that must point at the slip."""

from .right_programs import RIGHT
from .students import changed

SLIPS = {
    "bfs with a deque": {
        "takes the newest": ("popleft()", "pop()", "take the cell that has waited longest"),
        "pushes at the front": ("queue.append(", "queue.appendleft(", "has waited longest"),
        "never ends its loop": ("while queue:", "while True:", "sealed off, line 5 raised IndexE"),
        "forgets to reverse": ("path[::-1]", "path", "runs backwards"),
        "drops the start": ("cell is not None", "parent[cell] is not None", "not at the start"),
        "forgets to return": ("return walk_back", "walk_back", "returned no path"),
        "queues the wrong cell": ("queue.append(near)", "queue.append(cell)", "returned no path"),
        "looks round the start": ("neighbours(cell)", "neighbours(start)", "returned no path"),
        "links to the start": ("parent[near] = cell", "parent[near] = start", "jumps from"),
        "returns an iterator": ("path[::-1]", "reversed(path)", "the path must be a list"),
        "unpacks the start": ("deque([start])", "deque(start)", "0 is not one of the maze's cells"),
    },
    "bfs that yields": {
        "yields the goal": ("yield cell", "yield goal", "before any cell that leads to it"),
        "yields the start": ("yield cell", "yield start", "which it never visited"),
    },
    "bfs on a list of paths": {
        "never marks": ("seen.append(path[-1])", "pass", "cells that it has already visited"),
        "returns its last path": ("return []", "return path", "return None when there is no path"),
    },
    "dfs by recursion": {
        "never marks": ("seen.add(cell)", "pass", "check that the recursion stops"),
        "gives up at a dead end": ("if rest:", "if True:", "line 11 raised TypeError"),
        "drops its result": ("rest = search(near)", "rest = None; search(near)", "no path"),
    },
    "dfs with globals": {"never backs up": ("    path.pop()\n", "", "path that jumps|the wall")},
    "dfs that marks when it pushes": {"is a queue": ("pop()", "popleft()", "have gone deeper")},
    "dfs that marks when it pops": {
        "takes the oldest": ("pop()", "pop(0)", "takes the newest waiting cell"),
        "sorts its stack": ("stack.pop()", "stack.sort() or stack.pop()", "could have gone deeper"),
    },
    "dfs with yield from": {
        "calls itself bare": ("found = yield from", "found =", "line 9 calls search without yield"),
        "yields the call": ("    yield from search(maze, start", "    yield search(maze, start",
                            "line 15 calls search without yield from"),
    },
    "dijkstra with a heap": {
        "ignores costs": ("maze.weight(cell, near)", "1", "never asks what a move costs"),
        "never relaxes": (" or new < cost[near]", "", "change cost and parent"),
        "keeps the first parent": ("parent[near] = cell", "parent.setdefault(near, cell)",
                                   "change cost and parent"),
        "pops a list": ("heappop(heap)", "heap.pop()", "lowest total cost next"),
        "sorts by cell": ("heappop(heap)", "heap.pop(heap.index(min(heap, key=lambda e: e[1])))",
                          "lowest total cost next"),
        "stops on sight": ("        if cell == goal:", "        if goal in parent:",
                           "stop only when that is the goal"),
    },
    "dijkstra from the textbook": {
        "takes the dearest": ("min(left", "max(left", "returned no path"),
        "takes 999 for infinity": ('float("inf")', "999", r"over 1,000.*float\('inf'\)"),
        "assumes a path": (" if goal in parent else None", "", "sealed off, .* raised KeyError"),
    },
    "dijkstra on paths, newest first": {
        "pays for one move": ("spent + maze.cost", "maze.cost", "cell's cost from the start"),
    },
    "astar with a heap": {
        "never relaxes": (" or new < cost[near]", "", "change cost and parent"),
        "guesses a fifth too high": ("new + guess", "new + 1.2 * guess", "never too high"),
        "guesses a tenth too high": ("new + guess", "new + 1.1 * guess", "never too high"),
        "squares its guess": ("abs(a[0] - b[0]) + abs(a[1] - b[1])",
                              "(a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2", "never too high"),
        "is greedy": ("new + guess", "guess", "cost so far plus an estimate"),
        "has no guess": ("new + guess(near, goal)", "new", "Dijkstra's algorithm needs only"),
        "subtracts its guess": ("new + guess", "new - guess", "Dijkstra's algorithm needs only"),
        "guesses to the start": ("guess(near, goal)", "guess(near, start)", "estimate"),
        "counts x twice": ("abs(a[1] - b[1])", "abs(a[0] - b[0])", "never too high"),
    },
    "astar with nodes": {
        "estimates from the wrong cell": ("estimate(near)", "estimate(node.cell)", "an estimate"),
        "adds up its guesses": ("g = node.g", "g = node.f", "cell's cost from the start"),
    },
    "prim with a heap": {
        "takes the heaviest": ("(grid.weight", "(-grid.weight", "is the weighted kind"),
        "is the random kind": ("grid.weight(cell, near)", "rng.random()", "which it never calls"),
        "checks the wrong end": ("if b not in", "if a not in", "opened no wall"),
        "forgets to open": ("grid.open(a, b)", "pass", r"call grid.open\(cell, neighbour\)"),
        "forgets to grow": ("take(b)", "tree.add(b)", "never reached"),
    },
    "prim with keys": {
        "never lowers a key": (" or weight < key[near]", "", "where the lightest weighs"),
    },
    "kruskal with union-find": {
        "sorts backwards": ("sorted(walls)", "sorted(walls, reverse=True)", "the weighted kind"),
        "does not sort": ("sorted(walls)", "walls", "where the lightest weighs"),
        "joins cells, not roots": ("parent[find(a)] = find(b)", "parent[a] = find(b)",
                                   "makes a loop|a second time"),
        "compares parents": ("find(a) != find(b)", "parent[a] != parent[b]",
                             "makes a loop|a second time"),
    },
}
WRONG = {f"{name}, but it {slip}": (changed(RIGHT[name], old, new), words)
         for name, slips in SLIPS.items() for slip, (old, new, words) in slips.items()}
WRONG["kruskal that is Prim"] = RIGHT["prim with a heap"], "the lightest wall that is left"
WRONG["dijkstra that is A*"] = RIGHT["astar with a heap"], "takes the cheapest waiting cell"
