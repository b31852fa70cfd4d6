"""Right answers to each task, in the styles that beginners use. A name begins with its task."""

from textwrap import dedent

from .students import SOLVER, changed

WALK_BACK = """
def walk_back(parent, cell):
    path = []
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    return path[::-1]
"""

RIGHT = {name: dedent(text).lstrip("\n") + (WALK_BACK if "walk_back" in text else "")
         for name, text in {
    "bfs with a deque": """
        from collections import deque
        def solve(maze, start, goal):
            queue, parent = deque([start]), {start: None}
            while queue:
                cell = queue.popleft()
                if cell == goal:
                    return walk_back(parent, goal)
                for near in maze.neighbours(cell):
                    if near not in parent:
                        parent[near] = cell
                        queue.append(near)
    """,
    "bfs that yields": SOLVER,
    "bfs on a list of paths": """
        def solve(maze, start, goal):
            paths, seen = [[start]], []
            while len(paths) > 0:
                path = paths.pop(0)
                if path[-1] == goal:
                    return path
                if path[-1] not in seen:
                    seen.append(path[-1])
                    for near in reversed(maze.neighbors(path[-1])):
                        paths.append(path + [near])
            return []
    """,
    "bfs by levels, which stops on sight": """
        def solve(maze, start, goal):
            level, parent = {start}, {start: None}
            while level:
                following = set()
                for cell in level:
                    for near in maze.neighbours(cell):
                        if near not in parent:
                            parent[near] = cell
                            following.add(near)
                        if near == goal:
                            return walk_back(parent, goal)
                    yield cell
                level = following
    """,
    "bfs in a class": """
        from queue import Queue
        class Search:
            def __init__(self, maze):
                self.maze, self.queue, self.parent = maze, Queue(), {}
            def add(self, cell, source):
                if cell not in self.parent:
                    self.parent[cell] = source
                    self.queue.put(cell)
            def run(self, start, goal):
                self.add(start, None)
                while not self.queue.empty():
                    cell = self.queue.get()
                    for near in self.maze.neighbours(cell):
                        self.add(near, cell)
                if goal in self.parent:
                    return walk_back(self.parent, goal)
        def solve(maze, start, goal):
            return Search(maze).run(start, goal)
    """,
    "bfs on a table, walking back downhill": """
        def solve(maze, start, goal):
            far = [[None] * maze.width for _ in range(maze.height)]
            far[start[1]][start[0]] = 0
            queue = [start]
            for x, y in queue:
                for nx, ny in maze.neighbours((x, y)):
                    if far[ny][nx] is None:
                        far[ny][nx] = far[y][x] + 1
                        queue.append((nx, ny))
            if far[goal[1]][goal[0]] is None:
                return None
            path = [goal]
            while path[0] != start:
                path.insert(0, min(maze.neighbours(path[0]), key=lambda c: far[c[1]][c[0]]))
            return path
    """,
    "bfs that yields on finding": """
        def solve(maze, start, goal):
            queue, parent = [start], {start: None}
            while queue and goal not in parent:
                cell = queue.pop(0)
                for near in maze.neighbours(cell):
                    if near not in parent:
                        parent[near] = cell
                        queue.append(near)
                        yield near
            return walk_back(parent, goal) if goal in parent else None
    """,
    "bfs that tries each way of the compass": """
        def solve(maze, start, goal):
            queue, parent = [start], {start: None}
            for x, y in queue:
                if (x, y) == goal:
                    return walk_back(parent, goal)
                for near in (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y):
                    if near in maze.neighbours((x, y)) and near not in parent:
                        parent[near] = x, y
                        queue.append(near)
    """,
    "dijkstra on a set of objects": """
        class Node:
            def __init__(self, cell):
                self.cell, self.cost, self.path = cell, 10**9, []
        def solve(maze, start, goal):
            nodes = {cell: Node(cell) for cell in maze.cells}
            nodes[start].cost, nodes[start].path, left = 0, [start], set(nodes.values())
            while left and (node := min(left, key=lambda node: node.cost)).path:
                left.remove(node)
                for cell in maze.neighbours(node.cell):
                    if (new := node.cost + maze.weight(node.cell, cell)) < nodes[cell].cost:
                        nodes[cell].cost, nodes[cell].path = new, node.path + [cell]
            return nodes[goal].path
    """,
    "dfs by recursion": """
        def solve(maze, start, goal):
            seen = set()
            def search(cell):
                if cell == goal:
                    return [cell]
                seen.add(cell)
                for near in maze.neighbours(cell):
                    if near not in seen:
                        rest = search(near)
                        if rest:
                            return [cell] + rest
            return search(start)
    """,
    "dfs with globals": """
        visited = []
        path = []
        def explore(maze, cell, goal):
            if cell in visited:
                return False
            visited.append(cell)
            path.append(cell)
            if cell == goal or any(explore(maze, n, goal) for n in sorted(maze.neighbours(cell))):
                return True
            path.pop()
            return False
        def solve(maze, start, goal):
            explore(maze, start, goal)
            return path
    """,
    "dfs that marks when it pushes": changed(SOLVER, "popleft", "pop"),
    "dfs that marks when it pops": """
        def solve(maze, start, goal):
            stack, parent = [(start, None)], {}
            while stack:
                cell, source = stack.pop()
                if cell in parent:
                    continue
                parent[cell] = source
                if cell == goal:
                    return walk_back(parent, goal)
                stack += [(near, cell) for near in maze.neighbours(cell)]
    """,
    "dfs that backtracks at random": """
        from random import Random
        def solve(maze, start, goal):
            rng, trail, seen = Random(1), [start], {start}
            while trail and trail[-1] != goal:
                yield trail[-1]
                fresh = [near for near in maze.neighbours(trail[-1]) if near not in seen]
                if fresh:
                    trail.append(rng.choice(fresh))
                    seen.add(trail[-1])
                else:
                    trail.pop()
            return trail
    """,
    "dfs with yield from": """
        def search(maze, cell, goal, path, seen):
            seen.add(cell)
            path.append(cell)
            yield cell
            if cell == goal:
                return True
            for near in maze.neighbours(cell):
                if near not in seen:
                    found = yield from search(maze, near, goal, path, seen)
                    if found:
                        return True
            path.pop()
        def solve(maze, start, goal):
            path = []
            yield from search(maze, start, goal, path, set())
            return path
    """,
    "dijkstra with a heap": """
        from heapq import heappop, heappush
        def solve(maze, start, goal):
            heap, cost, parent = [(0, start)], {start: 0}, {start: None}
            while heap:
                spent, cell = heappop(heap)
                if cell == goal:
                    return walk_back(parent, goal)
                for near in maze.neighbours(cell):
                    new = spent + maze.weight(cell, near)
                    if near not in cost or new < cost[near]:
                        cost[near] = new
                        parent[near] = cell
                        heappush(heap, (new, near))
    """,
    "dijkstra from the textbook": """
        def solve(maze, start, goal):
            cost = {cell: float("inf") for cell in maze.cells}
            cost[start], parent, left = 0, {start: None}, list(maze.cells)
            while left:
                cell = min(left, key=cost.get)
                left.remove(cell)
                for near in maze.neighbours(cell):
                    if cost[cell] + maze.weight(cell, near) < cost[near]:
                        cost[near] = cost[cell] + maze.weight(cell, near)
                        parent[near] = cell
            return walk_back(parent, goal) if goal in parent else None
    """,
    "dijkstra on paths, newest first": """
        from queue import PriorityQueue
        def solve(maze, start, goal):
            waiting, done, count = PriorityQueue(), set(), 0
            waiting.put((0, 0, [start]))
            while not waiting.empty():
                spent, _, path = waiting.get()
                yield path[-1]
                if path[-1] == goal:
                    return path
                if path[-1] not in done:
                    done.add(path[-1])
                    for near in maze.neighbours(path[-1]):
                        count -= 1
                        waiting.put((spent + maze.cost(near), count, path + [near]))
    """,
    "astar with nodes": """
        import heapq
        from dataclasses import dataclass, field
        @dataclass(order=True)
        class Node:
            f: float
            g: int = field(compare=False)
            cell: tuple = field(compare=False)
            parent: object = field(compare=False, default=None)
        def solve(maze, start, goal):
            heap, closed = [Node(0, 0, start)], set()
            while heap:
                node = heapq.heappop(heap)
                if node.cell == goal:
                    path = []
                    while node:
                        path, node = [node.cell] + path, node.parent
                    return path
                if node.cell not in closed:
                    closed.add(node.cell)
                    for near in maze.neighbours(node.cell):
                        g = node.g + maze.weight(node.cell, near)
                        heapq.heappush(heap, Node(g + maze.estimate(near), g, near, node))
    """,
    "astar with a heap": """
        from heapq import heappop, heappush
        def guess(a, b):
            return abs(a[0] - b[0]) + abs(a[1] - b[1])
        def solve(maze, start, goal):
            heap, cost, parent = [(0, start)], {start: 0}, {start: None}
            while heap:
                _, cell = heappop(heap)
                if cell == goal:
                    return walk_back(parent, goal)
                for near in maze.neighbours(cell):
                    new = cost[cell] + maze.cost(near)
                    if near not in cost or new < cost[near]:
                        cost[near] = new
                        parent[near] = cell
                        heappush(heap, (new + guess(near, goal), near))
    """,
    "astar with an open set and a straight line": """
        from math import dist, inf
        def solve(maze, start, goal):
            waiting, g, parent = {start}, {start: 0}, {start: None}
            while waiting:
                cell = min(waiting, key=lambda c: g[c] + dist(c, goal))
                waiting.remove(cell)
                yield cell
                if cell == goal:
                    return walk_back(parent, goal)
                for near in maze.neighbours(cell):
                    if g[cell] + maze.weight(cell, near) < g.get(near, inf):
                        g[near], parent[near] = g[cell] + maze.weight(cell, near), cell
                        waiting.add(near)
    """,
    "prim with a heap": """
        from heapq import heappop, heappush
        def generate(grid, rng):
            tree, heap = set(), []
            def take(cell):
                tree.add(cell)
                for near in grid.neighbours(cell):
                    heappush(heap, (grid.weight(cell, near), cell, near))
            take(rng.choice(grid.cells))
            while heap:
                _, a, b = heappop(heap)
                if b not in tree:
                    grid.open(a, b)
                    take(b)
    """,
    "prim with a list of walls": """
        def generate(grid, rng):
            tree = {grid.cells[-1]}
            walls = [(grid.cells[-1], near) for near in grid.neighbors(grid.cells[-1])]
            while walls:
                a, b = min(walls, key=lambda wall: grid.weight(*wall))
                tree.add(b)
                yield b, a
                walls += [(b, near) for near in grid.neighbors(b)]
                walls = [wall for wall in walls if wall[1] not in tree]
    """,
    "prim with keys": """
        def generate(grid, rng):
            key, source, done = {grid.cells[0]: 0}, {}, set()
            while key:
                cell = min(key, key=key.get)
                del key[cell]
                done.add(cell)
                if cell in source:
                    grid.open(source[cell], cell)
                for near in grid.neighbours(cell):
                    weight = grid.weight(cell, near)
                    if near not in done and (near not in key or weight < key[near]):
                        key[near], source[near] = weight, cell
    """,
    "kruskal with union-find": """
        def generate(grid, rng):
            parent = {cell: cell for cell in grid.cells}
            def find(cell):
                if parent[cell] != cell:
                    parent[cell] = find(parent[cell])
                return parent[cell]
            walls = [(grid.weight(a, b), a, b) for a in grid.cells for b in grid.neighbours(a)]
            for _, a, b in sorted(walls):
                if find(a) != find(b):
                    parent[find(a)] = find(b)
                    grid.open(a, b)
    """,
    "kruskal with sets": """
        def generate(grid, rng):
            walls = [(a, b) for a in grid.cells for b in grid.neighbours(a) if a < b]
            sets = {cell: {cell} for cell in grid.cells}
            for a, b in sorted(walls, key=lambda wall: grid.weight(*wall)):
                if b not in sets[a]:
                    sets.update(dict.fromkeys(merged := sets[a] | sets[b], merged))
                    yield a, b
    """,
}.items()}
RIGHT["dijkstra that needs no relaxing in mud"] = changed(
    changed(RIGHT["dijkstra with a heap"], "weight(cell, near)", "cost(near)"),
    " or new < cost[near]", "")
RIGHT["dijkstra on a graph built up front"] = changed(
    changed(RIGHT["dijkstra with a heap"], "maze.neighbours(cell)", "graph[cell]"),
    "    while heap", "    graph = {c: maze.neighbours(c) for c in maze.cells}\n    while heap")
RIGHT["dijkstra that returns its cost too"] = changed(
    RIGHT["dijkstra with a heap"], "(parent, goal)", "(parent, goal), spent")
RIGHT["dfs that uses the global random"] = "import random\n" + changed(
    RIGHT["dfs that backtracks at random"], "rng.choice", "random.choice")
RIGHT["kruskal that returns its walls, with their weights"] = changed(changed(
    RIGHT["kruskal with union-find"], "grid.open(a, b)", "tree.append((_, a, b))\n    return tree"),
    "    walls =", "    tree = []\n    walls =")
RIGHT["astar that takes the nearest of ties"] = changed(changed(
    RIGHT["astar with a heap"], "goal), near))", "goal), -new, near))"), "_, cell", "*_, cell")
