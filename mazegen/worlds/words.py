"""Each world's words, so that one sentence serves a maze, a map and a graph.

Our own texts hold placeholders such as `{cell}`. A maze says what stands between the braces.
"""

import re
from collections.abc import Mapping

ON_A_MAP = {"cell": "tile", "cells": "tiles", "entry": "start", "exit": "goal", "maze": "map"}
ON_A_GRAPH = {
    "cell": "vertex", "cells": "vertices", "entry": "start", "exit": "goal", "maze": "tree",
    "wall": "edge", "walls": "edges", "a wall": "an edge", "mud": "weights", "loop": "cycle",
    "corridor": "branch", "corridors": "branches", "perfect maze": "tree",
    "in name order": "in name order",  # a graph may have the order of its file instead
    "open": "take", "Open": "Take", "Does a wall open": "Is the edge taken",
    "carve": "go", "carve along": "take the edges of", "carve the": "take the",
    "clockwise from north": "in name order", "Walk at random": "Walk on",
    "facing north": "hand out", "Row by row": "In order"}

_PLACEHOLDER = re.compile(r"\{([A-Za-z ]+)\}")


def reword(text: str, words: Mapping[str, str] = {}) -> str:
    """Fill in a text's placeholders with some words, or else a maze's. Other braces stay."""
    return _PLACEHOLDER.sub(
        lambda found: words.get(found[1], found[1]) if found[1] in ON_A_GRAPH else found[0], text)
