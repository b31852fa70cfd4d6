"""How long End takes on a search of a large map, against the library's time for that search."""

from mazegen.algorithms import SEARCHES
from mazegen.engine.timeline import Timeline
from mazegen.scatter import open_field, scattered

from .timing import heading, row, seconds


def to_the_end(script, total, shows_data, shows_table):
    timeline = Timeline(script, total)
    timeline.shows_data, timeline.shows_table = shows_data, shows_table
    return seconds(lambda: timeline.go(total))


def main():
    heading("End on a 1000x1000 map", "Search", "The library, in seconds", "End, in times that",
            "With the panel open", "With its table open")
    field = scattered(open_field(1000, 1000), seed=11, percentage=20)
    for name in "bfs", "dfs", "dijkstra", "astar", "bidirectional":
        script = field.script(SEARCHES[name])
        total = script.finish().count
        library = seconds(lambda: field.solve(name))
        row(name, f"{library:.2f}", *(f"{to_the_end(script, total, *shown) / library:.1f}"
                                      for shown in ((False, False), (True, False), (True, True))))
