"""Play a lesson with PgDn alone, and keep what each stop showed."""

from functools import cache
from types import SimpleNamespace

from mazegen.worlds.words import reword
from ui.app.modes.lessons.lesson import begin
from ui.lessons import built_in
from ui.lessons.reader import read_lesson

from ..rehearsal import Rehearsal


def opened(path):
    return Rehearsal(then=lambda app: begin(app, app.work, read_lesson(path)))


def effort(playback):
    if search := playback.search:
        return SimpleNamespace(steps=playback.timeline.total, expanded=len(search.expanded),
                               length=search.length, cost=search.cost)


class Moment:
    """The program, as a lesson left it at one stop."""

    def __init__(self, app):
        self.text, self.caption = app.text, app.app.guide.caption
        self.playbacks = app.app.guide._player.playbacks
        self.mazes = [playback.made for playback in self.playbacks]
        self.efforts = list(map(effort, self.playbacks))
        self.opened = [bytes(playback.timeline.board.opened) for playback in self.playbacks]
        self.maze, self.effort = self.mazes[0], self.efforts[0]
        self.show, self.stop = app.app.base, app.app.guide.stop
        self.totals = self.playbacks[0].result.figures()
        board = self.playbacks[0].timeline.board
        self.line, self.marks = board.step and reword(board.step.line).strip(), bytes(board.marks)
        self.costs = [row.values[1] for row in board.watch.table]
        world, label = board.world, board.watch.edge_labels
        self.edge_labels = {tuple(world.keys_of(ends)): label(*ends)
                            for ends in map(world.ends, world.edges())} if label else {}
        self.forest = list(board.watch.forest)
        self.size = sum(structure.size() for structure in board.watch.structures)
        self.answer = "" if app.app.top.name == "question" else app.app.watch.verdict
        self.whole = all(view.whole for view in app.app.base.views())


@cache
def played(name):
    """Each stop, and the presses that it took to reach the end."""
    app, moments = opened(built_in()[name]), []
    while "PgDn" in app.lines[-1]:
        moments.append(Moment(app))
        app.press("PgDn")
        while app.app.guide.travelling:
            app.settle(0.1)
    return [*moments, Moment(app)]


def at(name, words):
    return [moment for moment in played(name) if words in moment.caption][-1]
