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
             "leaving the queue or the search backing up. The flood colours each cell by its "
             "number of moves from the entry.\n\n"
             "A presenter remote sends PgUp and PgDn. While a maze is being carved, `p`, `s`, `f`, "
             "`g` and `x` finish it first. A pause and a chosen speed stay for the next maze, "
             "algorithm or graph, until you play on or press End, or set the speed back to "
             "`auto` under `o`. A second `4` in a row never quits.\n\n"
             "`S` remakes the maze in other cells or in an outline, at the size that fills the "
             "terminal: `S 2` gives hexagons, `S 4` rings and `S 5` a heart. Only squares can be "
             "edited, and only they have the generators that work by rows.\n\n"
             "On a graph, `o` also switches between directed and undirected. An unedited file is "
             "read again the other way; otherwise each edge becomes two arcs, or each arc an "
             "edge.\n\n"
             "`w` proposes a free name beside the file that is open. It replaces that file only "
             "if it has not changed since, and holds nothing that would be lost, such as a "
             "comment, a title or a second goal. Otherwise it saves beside it, and says why.\n\n"
             "The mouse wheel zooms, dragging pans, and a click on a "
             "flood pours it again from there.",
    "race": "`r` runs the same race on a new seed, and `f` floods each generator's maze. A maze "
            "too large for its lane gives way to the largest that fits, until Esc. If the "
            "scoreboard has no room, one line names the winners, and `i` shows the rest. A "
            "search's memory is the most cells or vertices that it has to remember at once.",
    "play": "A click walks to any cell that is down a corridor with no junction on the way. At the "
            "exit, your moves are compared with the solvers'.",
    "steer": "An arrow marks the cell that is aimed at. After each move it points as nearly "
             "straight on as the walls allow, so holding Up runs down a corridor. A click walks "
             "too.",
    "edit": "Click a wall to open or close it, right-click for mud, and drag the entry or the "
            "exit. The shortest path follows each change, and broken rules are marked. `s` runs a "
            "solver on the result, and `w` saves it, mud included. Edits are never dropped without "
            "a question, and `R` brings dropped ones back. If the program is stopped, they are "
            "saved in this folder, or else in your home folder or the temporary one.",
    "edit map": "Drag to paint with the brush, or to erase if you begin on its paint. Drag the "
                "start or the goal to move it, and right-click for mud. One drag is one step to "
                "undo. The solver that was on screen follows each change, as does every runner of "
                "a race; with none, A* does. Esc plays the run on the edited map.",
    "edit graph": "To add an edge, press Enter on one vertex, pick the other, and press Enter "
                  "again; twice on one vertex makes a self-loop. Several weights, as in `2 5`, "
                  "make parallel edges, and `d` then asks which to delete. A new or moved vertex "
                  "changes no other position. `O` on the goal takes it away. "
                  "Click an edge to change its weight, drag "
                  "a vertex to move it, and right-click a vertex or an edge for its menu, or an "
                  "empty place for a new vertex. The run or race that was on screen follows each "
                  "change, and Esc plays it. `w` saves the graph with its positions, and never "
                  "over a CSV or DOT file.",
    "pick": "A click works too.",
    "question": "Answer with an option's letter, its place as a digit, or a click. Revealing the "
                "answer is not scored. On a finished maze the questions start from its first step, "
                "and Esc finishes it again.",
    "menu": "An item's own digit or letter chooses it, and so does a click. In the options, "
            "colour, theme, style and speed change at once, and the menu stays open.",
}


def keys():
    lines = ["# Keys", "", "`?` lists the keys that work just now. Each mode below has those of "
             "the first table that make sense in it, and its own."]
    for mode, title in MODES.items():
        own = COMMANDS if mode == "watch" else own_commands()[mode]
        lines += ["", f"## {title}", "", "| Key | Action |", "|---|---|",
                  *(f"| {' '.join(f'`{key}`' for key in command.keys)} | {command.help} |"
                    for command in own), "", REMARKS[mode]]
    return "\n".join(lines) + "\n"


def algorithms():
    return "\n".join([
        "# Algorithms", "",
        "Each is pictured in mid-run, and `i` shows its card on screen. n counts the cells of a "
        "maze, V the vertices of a graph and E its edges.", "",
        "A perfect maze has exactly one route between any two cells. Mud makes a cell cost more to "
        "enter, and the pattern is the solid shape in the middle, by default a 42. In a search, g "
        "is the cost of the best way found so far, h is a guess of the cost left, and f is g + h.",
        "",
        "## Generators", "",
        "`kruskal` and `prim-weighted` share their weights, so one seed gives both the same maze. "
        "`eller`, `sidewinder`, `binary-tree` and `division` assume a plain rectangle: round a "
        "pattern, they skip the blocked moves and then join the regions up.",
        "", "The others also make a spanning tree of an undirected graph, or a forest if it has "
        "several parts. There, `prim` means `prim-weighted`, and only that and `kruskal` heed the "
        "weights. `backtracker`, `hunt-and-kill` and `growing-tree` then take neighbours in name "
        "order, and not at random. `prim:eager` keeps one entry in its heap for each vertex, and "
        "finds the same tree as `prim-weighted`.",
        *_cards(GENERATORS), "",
        "## Solvers", "",
        "In a maze, ties go north, east, south, west, and then first in, first out. `dfs` enters "
        "the first unvisited neighbour, as recursion does. `bfs`, `dijkstra`, `astar` and `greedy` "
        "end when the exit leaves the queue or heap, and not when it is first seen. A cell costs 1 "
        "to enter, or 5 in mud, and the entry is free. h is the Manhattan distance to the exit. "
        "The wall follower starts facing north, with its left hand on the wall. "
        "`dijkstra:decrease-key` keeps one entry in its heap for each cell, with the same result.",
        "", "[Maps and graphs](maps-and-graphs.md#the-rules) have rules of their own.",
        "", "A solver that cannot reach the exit stops, and says why. In a maze, `p` and the "
        "hex file give a path with the fewest moves, even through mud. On a map or a graph, `p` "
        "shows the cheapest path.",
        *_cards(SEARCHES), "",
        "## Other questions", "",
        "These are named wherever a solver is, and `s` and then `m` lists them. "
        "[Maps and graphs](maps-and-graphs.md#results) gives the fields of their results. "
        "On a graph, `r` draws a new example that suits the one on screen.",
        "", "For `edmonds-karp`, the start is the source and the goal is the sink. A graph's "
        "weights are its capacities, and parallel edges add up. In a maze or on a map each move "
        "carries 1, with or without mud. Of the minimum cuts, it gives the one nearest the source.",
        "", "`iterative-deepening` walks every path that does not cross itself, so on an open map "
        "it reaches only about ten moves. Past its limit it is refused, and says how near the goal "
        "would have to be. `stats` runs it only if `--solver` names it.",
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
