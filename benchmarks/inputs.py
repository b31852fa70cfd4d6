"""Seeded maps and graphs of any size, and the same in each format that can be read."""

import json
from math import isqrt
from pathlib import Path
from random import Random

import networkx

from mazegen import Graph, MazeGenerator, TileMap


def random_edges(vertices, seed=1, each=4):
    """So many for each vertex, and all in one part."""
    rng = Random(seed)
    pairs = {(rng.randrange(b), b) for b in range(1, vertices)}
    while len(pairs) < each * vertices:
        pairs.add(tuple(sorted(rng.sample(range(vertices), 2))))
    return [(f"v{a}", f"v{b}", rng.randint(1, 99))
            for a, b in rng.sample(sorted(pairs), len(pairs))]


def random_blocks(side, seed=1):
    """A fifth of the tiles are solid, but none near the two corners that a search joins."""
    rng = Random(seed)
    return [[int(rng.random() < 0.2 and 5 < x + y < 2 * side - 7) for x in range(side)]
            for y in range(side)]


def map_file(side):
    TileMap(random_blocks(side)).save(name := f"map-{side}.txt")
    return name


def graph_file(vertices, each=4):
    Graph(random_edges(vertices, each=each), goal=f"v{vertices - 1}").save(
        name := f"graph-{vertices}.txt")
    return name


def _maze(cells):
    return MazeGenerator(isqrt(cells), isqrt(cells), seed=1, pattern=None).generate()


def _tiles(tiles, characters, between=""):
    return "".join(between.join(characters[tile] for tile in row) + "\n"
                   for row in random_blocks(isqrt(tiles)))


def _edges(edges, line):
    return "".join(line.format(*edge) + "\n" for edge in random_edges(edges // 4))


def _matrix(entries):
    size = isqrt(entries)
    weights = {(a, b): weight for a, b, weight in random_edges(size)}
    return "".join(",".join(str(weights.get((f"v{a}", f"v{b}"), 0)) for b in range(size)) + "\n"
                   for a in range(size))


def _lists(edges):
    lists = {}
    for a, b, weight in random_edges(edges // 4):
        lists.setdefault(a, {})[b] = weight
    return lists


def _numbered(edges, top, line):
    """Return a file whose vertices count from 1, under a line with the counts."""
    return top.format(edges // 4, edges) + "".join(
        line.format(int(a[1:]) + 1, int(b[1:]) + 1, weight)
        for a, b, weight in random_edges(edges // 4))


def _network(edges):
    return Graph(random_edges(edges // 4)).to_networkx()


def _text(make):
    return lambda path, count: Path(path).write_text(make(count))


def _png(path, tiles):
    from PIL import Image

    blocks = random_blocks(isqrt(tiles))
    pixels = bytes(255 * (not tile) for row in blocks for tile in row)
    Image.frombytes("L", (len(blocks),) * 2, pixels).save(path, "PNG")


FORMATS = {  # a writer, and the usual number of some unit
    "hex file": (_text(lambda cells: _maze(cells).to_hex()), 40_000, "cells"),
    "wall drawing": (_text(lambda cells: str(_maze(cells))), 40_000, "cells"),
    "tile drawing": (_text(lambda tiles: _tiles(tiles, ".#")), 40_000, "tiles"),
    "open map": (_text(lambda tiles: ("." * isqrt(tiles) + "\n") * isqrt(tiles)), 98_000, "tiles"),
    "0/1 grid": (_text(lambda tiles: _tiles(tiles, "01", ",")), 40_000, "tiles"),
    "Moving AI map": (_text(lambda tiles: "type octile\nheight {0}\nwidth {0}\nmap\n{1}".format(
        isqrt(tiles), _tiles(tiles, ".@"))), 40_000, "tiles"),
    "PNG": (_png, 40_000, "tiles"),
    "list of edges": (_text(lambda edges: _edges(edges, "{} {} {}")), 8_000, "edges"),
    "CSV edges": (_text(lambda edges: "source,target,weight\n" + _edges(edges, "{},{},{}")),
                  8_000, "edges"),
    "judge's file": (_text(lambda edges: _numbered(edges, "{} {}\n", "{} {} {}\n")),
                     8_000, "edges"),
    "DIMACS": (_text(lambda edges: _numbered(edges, "p sp {} {}\n", "a {} {} {}\n")),
               8_000, "edges"),
    "Pajek": (_text(lambda edges: _numbered(edges, "*Vertices {}\n*Edges\n", "{} {} {}\n")),
              8_000, "edges"),
    "adjacency lists": (_text(lambda edges: "".join(
        f"{a}: {', '.join(f'{b}({weight})' for b, weight in near.items())}\n"
        for a, near in _lists(edges).items())), 8_000, "edges"),
    "Python dict": (_text(lambda edges: repr(_lists(edges))), 8_000, "edges"),
    "networkx's edges": (_text(lambda edges: _edges(edges, "{} {} {{'weight': {}}}")),
                         8_000, "edges"),
    "node-link JSON": (_text(lambda edges: json.dumps(
        networkx.node_link_data(_network(edges), edges="links"))), 8_000, "edges"),
    "GraphML": (_text(lambda edges: "\n".join(networkx.generate_graphml(_network(edges)))),
                8_000, "edges"),
    "GML": (_text(lambda edges: "\n".join(networkx.generate_gml(_network(edges)))), 8_000, "edges"),
    "adjacency matrix": (_text(_matrix), 40_000, "entries"),
    "DOT": (_text(lambda edges: "graph {\n%s}\n" % _edges(edges, "{} -- {} [weight={}];")),
            100, "edges")}
