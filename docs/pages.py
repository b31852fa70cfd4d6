"""The pages that are written from the program's own tables."""

from pathlib import Path

from mazegen.algorithms import FURTHER_SOLVERS, GENERATORS, SEARCHES
from mazegen.engine.algorithm import Card
from mazegen.worlds.words import reword
from ui.app.bindings import COMMANDS, own_commands

MODES = {"watch": "Watching", "race": "In a race", "play": "Playing (`g`)",
         "steer": "Playing on hexagons, triangles or rings (`g`)",
         "edit": "Editing a maze (`x`)", "edit map": "Editing a map (`x`)",
         "edit graph": "Editing a graph (`x`)",
         "pick": "Choosing a cell to flood from (`F`)",
         "question": "While a question is open (`n`)", "menu": "In a menu"}
REMARKS = {
    "watch": "A step is one line of pseudo-code. A notable step is a turning point, such as a cell "
             "leaving the queue, and a presenter remote moves by those. A pause lasts until you "
             "play on, and a chosen speed until you set it back to `auto` under `o`.\n\n"
             "The mouse wheel zooms, dragging pans, and a click on a flood pours it again from "
             "there.",
    "race": "`r` runs the same race on a new seed, and `f` floods each generator's maze. A "
            "search's memory is the most cells or vertices that it has to remember at once.",
    "play": "A click walks down a corridor. At the exit, your moves are compared with the "
            "solvers'.",
    "steer": "After each move the aim points as nearly straight on as it can, so holding Up runs "
             "down a corridor.",
    "edit": "Click a wall to open or close it, right-click for mud, and drag the entry or the "
            "exit. `s` runs a solver on the result, and `w` saves it.\n\n"
            "Edits are never dropped without a question, and `R` brings dropped ones back. If the "
            "program is stopped, it saves them and says where.",
    "edit map": "Drag to paint or erase, or to move the start or the goal, and right-click for "
                "mud. Esc plays the run on the edited map.",
    "edit graph": "To add an edge, press Enter on one vertex, pick the other, and press Enter "
                  "again; twice on one vertex makes a self-loop. Several weights, as in `2 5`, "
                  "make parallel edges. `O` on the goal takes it away.\n\n"
                  "Click an edge to change its weight, drag a vertex to move it, and right-click "
                  "for a menu or, in an empty place, a new vertex. Esc plays the run on the edited "
                  "graph, and `w` saves it. A graph without positions gets them when you move a "
                  "vertex, and A* can then take its h from them.",
    "pick": "A click works too.",
    "question": "Answer with an option's letter, its place as a digit, or a click. Revealing the "
                "answer is not scored.",
    "menu": "An item's own digit or letter chooses it, and so does a click."}
A_STAR_OPTIONS = """\
## Options for A*

Wherever a solver is named, A* takes options, as in `astar:euclidean`, `astar:2` or \
`astar:octile:1.5`. `greedy` takes a heuristic in the same way.

| Option | Values | Default |
|---|---|---|
| the heuristic | `manhattan` `euclidean` `octile` `zero` | Manhattan, or octile with diagonals |
| a number that multiplies it | up to 1,000; over 1, the path may not be the cheapest | 1 |
| the tie rule | `oldest`; `nearest`, the lower h | `oldest` in a maze, `nearest` on a map |"""


def keys():
    lines = ["# Keys", "", "Press `?` at any time to see the keys that work just then. Each mode "
             "below has keys of its own, and keeps those of the first table that suit it. Outside "
             "a menu, a key that the mode leaves out says so."]
    for mode, title in MODES.items():
        own = COMMANDS if mode == "watch" else own_commands()[mode]
        lines += ["", f"## {title}", "", "| Key | Action |", "|---|---|",
                  *(f"| {' '.join(f'`{key}`' for key in command.keys)} | {command.help} |"
                    for command in own), "", REMARKS[mode]]
    return "\n".join(lines) + "\n"


def algorithms():
    return "\n".join([
        "# Algorithms", "",
        "Press `a` to choose a [generator](#generators), `s` for a [solver](#solvers), and `m` "
        "there for the [other questions](#other-questions). `i` shows the card that each has "
        "below.", "",
        "n counts the cells of a maze, V the vertices of a graph and E its edges. A perfect maze "
        "has exactly one route between any two cells. In a search, g is the cost of the best way "
        "found so far, h is a guess of the cost left, and f is g + h.", "",
        "## Generators", "",
        "`kruskal` and `prim-weighted` share their weights, so one seed gives both the same maze. "
        "`eller`, `sidewinder`, `binary-tree` and `division` assume a plain rectangle: round a "
        "pattern such as the 42, they skip the blocked moves and then join the regions up.",
        "", "The others also make a spanning tree of an undirected graph, or a forest if it has "
        "several parts. There, `prim` means `prim-weighted`, and only that and `kruskal` heed the "
        "weights. `backtracker`, `hunt-and-kill` and `growing-tree` then take neighbours in name "
        "order, and not at random.",
        *_cards(GENERATORS), "",
        "## Solvers", "",
        "In a maze, ties go north, east, south, west, and then first in, first out. `dfs` enters "
        "the first unvisited neighbour, as recursion does. `bfs`, `dijkstra`, `astar` and `greedy` "
        "end when the exit leaves the queue or heap, and not when it is first seen. A cell costs 1 "
        "to enter, or 5 in mud, and the entry is free. h is the Manhattan distance to the exit. "
        "The wall follower starts facing north, with its left hand on the wall. "
        "[Maps and graphs](maps-and-graphs.md#the-rules) have rules of their own.",
        "", "In a maze, `p` shows a path with the fewest moves, even through mud. On a map or a "
        "graph, it shows the cheapest.",
        *_cards(SEARCHES), "",
        A_STAR_OPTIONS, "",
        "## Other questions", "",
        "These are named wherever a solver is. The sorts and `kosaraju` need a directed graph, and "
        "`bipartite` and `bridges` an undirected one.",
        "", "For `edmonds-karp`, the start is the source and the goal is the sink. A graph's "
        "weights are its capacities, and parallel edges add up. In a maze or on a map each move "
        "carries 1.",
        "", "`iterative-deepening` walks every path that does not cross itself, so on an open map "
        "it reaches only about ten moves.",
        *_cards(FURTHER_SOLVERS), ""])


def _cards(table):
    for name, algorithm in table.items():
        card = Card(*map(reword, algorithm.card))
        yield from ("", f"### {name}", "")
        if Path(__file__).with_name("pictures").joinpath(f"{name}.png").exists():
            yield from (f"![{card.tagline}](pictures/{name}.png)", "")
        yield from (card.idea, "", f"- Result: {card.result}", f"- Time: {card.time}",
                    *([f"- Time on a graph: {card.graph_time}"] if card.graph_time else []),
                    f"- Memory: {card.memory}", f"- Also in: {card.elsewhere}")


PAGES = {"keys.md": keys, "algorithms.md": algorithms}
