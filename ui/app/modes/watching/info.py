"""The `i` page: the algorithm's card, the maze's figures, and any rules that it breaks."""

from mazegen import Graph, Maze
from mazegen.analysis.figures import texture
from mazegen.engine.jobs import Job
from mazegen.errors import counted

from ....screen.canvas import Line, flowed
from ....screen.chrome import paragraph, table
from ....screen.look import Look
from ....state.playback import Subject
from ....state.scores import solvers_compared, tie_remark
from ....state.workspace import Workspace
from ...window import Window
from ..page import Page

_HEADING = 11


def show_info(window: Window, work: Workspace) -> None:
    document, playback = work.document, work.playback
    subject, card = document.subject, playback.script.algorithm.card
    rows = {"Idea": card.idea, "Time": playback.on_graph and card.graph_time or card.time,
            "Memory": card.memory, "Result" if playback.carves else "Finds": card.result,
            "Also in": card.elsewhere}
    rows = {heading: subject.world.say(sentence) for heading, sentence in rows.items()}
    figures = {f"This {document.kind}": _figures(subject)}
    if playback.timeline.total:
        counts = {"steps": playback.timeline.total, **playback.result.figures()}
        figures["This run"] = {name: f"{round(count, 2):,}" for name, count in counts.items()}
    faults = [problem.message for problem in document.report.problems] if document.report else []

    solvers: list[list[str]] = []

    def text(look: Look, width: int) -> list[Line]:
        def headed(heading: str, lines: list[Line]) -> list[Line]:
            return [[(f"{'' if row else heading:{_HEADING}}", look.accent), *line]
                    for row, line in enumerate(lines)]

        def prose(heading: str, sentence: str) -> list[Line]:
            return headed(heading, paragraph(sentence, room, look.text))

        room = max(1, width - _HEADING)
        lines = [line for heading, sentence in rows.items() for line in prose(heading, sentence)]
        for heading, named in figures.items():
            pieces = ([(f"{name} ", look.text), (value, look.strong)]
                      for name, value in named.items())
            lines += [[], *headed(heading, list(flowed(pieces, room, ("   ", look.text))))]
        for fault in faults:
            lines += [[], *prose("Fault", fault)]
        if solvers:
            lines += [[], *headed("Solvers", table(look, solvers))]
            lines += prose("", tie_remark(document))
        return lines if lines[0] else lines[1:]

    def compare() -> Job[None]:
        solvers.extend((yield from solvers_compared(subject, document.one_route)))

    window.open(Page(window, playback.name, text, on_close=work.jobs.cancel))
    if playback.script.algorithm.problem.has_ends or playback.carves:
        work.jobs.start("running the solvers", compare())


def _figures(subject: Subject) -> dict[str, str]:
    world, path = subject.world, subject.shortest_path
    if not isinstance(subject, Maze):
        counts = ({"vertices": world.area, "edges": subject.world.edge_count}
                  if isinstance(subject, Graph) else
                  {"open tiles": world.area, "muddy": world.mud.count(1)})
        figures = {name: f"{count:,}" for name, count in counts.items()}
        if world.exit is not None:
            figures["cheapest path"] = world.spell(subject.least_cost) if path else "none"
        return figures
    shares = texture(subject)
    named = {"dead ends": shares.dead_ends, "junctions": shares.junctions,
             "straight runs": shares.straight, "bias": shares.bias}
    return {**{name: f"{share:.0f}%" for name, share in named.items() if share is not None},
            "shortest path": counted(len(path) - 1, "move") if path else "none"}
