"""The generators, each of which carves a perfect maze or spans a graph."""
