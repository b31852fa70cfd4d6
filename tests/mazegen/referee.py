"""The maze rules, written plainly from their wording. It shares no code with `mazegen`."""

from itertools import product

import networkx as nx

MOVES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
BIT = {"N": 1, "E": 2, "S": 4, "W": 8}
OPPOSITE = dict(zip("NESW", "SWNE"))
FORTY_TWO = ["X...XXX", "X.....X", "XXX.XXX", "..X.X..", "..X.XXX"]


def moved(cell, letter):
    return cell[0] + MOVES[letter][0], cell[1] + MOVES[letter][1]


def landmarks(width, height):
    return {*product((0, width - 1), (0, height - 1)), (width // 2, height // 2)}


def fewest_loops(width, height):
    return min(2, (width - 1) * (height - 1))


def count_loops(graph):
    return graph.number_of_edges() - len(graph) + nx.number_connected_components(graph)


class Referee:
    """A hex file in its strictest form."""

    def __init__(self, text):
        grid, footer = text.split("\n\n", 1)
        rows = grid.split("\n")
        *ends, self.path, after = footer.split("\n")
        assert after == "" and len(set(map(len, rows))) == 1
        self.entry, self.exit = (tuple(map(int, end.split(","))) for end in ends)
        self.width, self.height = len(rows[0]), len(rows)
        self.bits = {(x, y): "0123456789ABCDEF".index(digit)
                     for y, row in enumerate(rows) for x, digit in enumerate(row)}
        self.solid = {cell for cell, bits in self.bits.items() if bits == 15}
        self.graph = nx.Graph()
        self.graph.add_nodes_from(self.bits.keys() - self.solid)
        self.graph.add_edges_from(
            (cell, moved(cell, way)) for cell, way in product(self.bits, "ES")
            if self.is_open(cell, way) and self.is_open(moved(cell, way), OPPOSITE[way]))

    def is_open(self, cell, way):
        return not self.bits.get(cell, 15) & BIT[way]

    def faults(self):
        """The codes of what breaks rules 1 to 3, the endpoints or the path."""
        sides = [(cell, way, moved(cell, way)) for cell, way in product(self.bits, "NESW")
                 if self.is_open(cell, way)]
        broken = {
            "open-border": any(other not in self.bits for _, _, other in sides),
            "walls-disagree": any(other in self.bits and not self.is_open(other, OPPOSITE[way])
                                  for _, way, other in sides),
            "unreachable": nx.number_connected_components(self.graph) > 1,
            "open-area": any(map(self.is_open_area, self.bits)),
            "endpoints": len({self.entry, self.exit} & set(self.graph)) < 2,
            "path": not self.path_is_shortest()}
        return {code for code in broken if broken[code]}

    def is_open_area(self, corner):
        box = set(product(range(corner[0], corner[0] + 3), range(corner[1], corner[1] + 3)))
        return all(self.graph.has_edge(cell, moved(cell, way))
                   for cell, way in product(box, "ES") if moved(cell, way) in box)

    def path_is_shortest(self):
        cell = self.entry
        for way in self.path:
            if not self.graph.has_edge(cell, cell := moved(cell, way)):
                return False
        return cell == self.exit and len(self.path) == nx.shortest_path_length(
            self.graph, self.entry, self.exit)

    def fit_for_pac_man(self):
        return (count_loops(self.graph) >= fewest_loops(self.width, self.height)
                and not landmarks(self.width, self.height) & self.solid)

    def dead_ends(self):
        return {cell for cell, degree in self.graph.degree if degree == 1}

    def avoidable_dead_ends(self):
        return {cell for cell, way in product(self.dead_ends(), "NESW")
                if self.may_open(cell, moved(cell, way))}

    def may_open(self, cell, other):
        if other not in self.graph or self.graph.has_edge(cell, other):
            return False
        self.graph.add_edge(cell, other)
        boxes = [(cell[0] - x, cell[1] - y) for x, y in product(range(3), repeat=2)]
        allowed = not any(map(self.is_open_area, boxes))
        self.graph.remove_edge(cell, other)
        return allowed


def shape_of(picture):
    """A picture's solid cells, with its holes filled, moved up to (0, 0)."""
    ink = {(x, y) for y, row in enumerate(picture) for x, char in enumerate(row) if char in "#X"}
    paper = nx.grid_2d_graph(range(-1, max(map(len, picture)) + 1), range(-1, len(picture) + 1))
    cells = set(paper)
    paper.remove_nodes_from(ink)
    left, top = map(min, zip(*ink))
    return {(x - left, y - top) for x, y in cells - nx.node_connected_component(paper, (-1, -1))}


def placed(picture, width, height, entry, exit, perfect):
    """Rule 6 by brute force: the cells that the pattern must cover."""
    shape = shape_of(picture)
    across, down = (max(axis) + 1 for axis in zip(*shape))
    home_x, home_y = width // 2 - across // 2, height // 2 - down // 2
    kept_open = {entry, exit} | (set() if perfect else landmarks(width, height))
    for _, top, left in sorted(((x - home_x) ** 2 + (y - home_y) ** 2, y, x) for x, y in product(
            range(width - across + 1), range(height - down + 1))):
        solid = {(x + left, y + top) for x, y in shape}
        if not solid & kept_open:
            rest = nx.grid_2d_graph(width, height)
            rest.remove_nodes_from(solid)
            if nx.is_connected(rest) and (
                    perfect or count_loops(rest) >= fewest_loops(width, height)):
                return solid
    return set()
