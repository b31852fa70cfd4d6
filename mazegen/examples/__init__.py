"""The built-in maps and graphs. Each is chosen to show one thing, which its file explains."""

import os

FIELD = "field"  # it has no file, since it is made to fill the screen

MAPS = {
    FIELD: "An open field, to paint obstacles on",
    "trap": "The trap that fools greedy search",
    "rooms": "Rooms and doors",
    "swamp": "A swamp: the shortest way is not the cheapest",
}
GRAPHS = {
    "relaxation": "Dijkstra finds a cheaper way to a vertex",
    "ties": "Tied weights: several right answers",
    "roads": "A road map, on which A* saves work",
    "overestimate": "An h that overestimates misleads A*",
    "negative-arc": "A negative arc fools Dijkstra",
    "negative-cycle": "A negative cycle: no path is cheapest",
    "two-parts": "Two parts: a forest, and no way across",
    "cut": "The lightest edge across a cut is in the tree",
    "islands": "Two rings and a spur: bridges and cut vertices",
    "edge-kinds": "Tree, back, forward and cross edges",
    "recipe": "Jobs that wait for others: in what order?",
    "one-way": "One-way streets, in strong components",
    "pipes": "Pipes: the greatest flow undoes an early choice",
}
TITLES = MAPS | GRAPHS  # in the order of their keys after `O`, so add only at the end


def path(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), f"{name}.txt")
