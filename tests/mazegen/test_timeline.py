"""Step n is the same by any route."""

from functools import cache
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazegen import MazeGenerator, load
from mazegen.algorithms import GENERATORS, SEARCHES
from mazegen.algorithms.searches.flood import FLOOD
from mazegen.engine import board
from mazegen.engine.timeline import Timeline

from .samples import plain

MOVES = st.tuples(
    st.tuples(st.just("to"), st.integers(-5, 105))  # percent of the run
    | st.tuples(st.just("by"), st.integers(-40, 40))
    | st.tuples(st.just("notable"), st.integers(-4, 4)),
    st.booleans())  # whether the next move comes before this one has settled


@cache
def script_for(name):
    if name in GENERATORS:
        return MazeGenerator(9, 7, seed=2, algorithm=name, perfect=False).script()
    maze = plain(9, 7, perfect=False, braid=40, mud=30, algorithm="kruskal")
    return maze.script({**SEARCHES, "flood": FLOOD}[name])


def state(board):
    """All that a screen can show."""
    watch, cells = board.watch, list(board.grid.vertices())
    return dict(
        index=board.index, event=board.event, walls=bytes(board.opened), marks=bytes(board.marks),
        path=list(board.path), expanded=board.expanded, last_notable=board.last_notable,
        structures=[(each.name, each.size(), list(each.peek(99))) for each in watch.structures],
        totals={name: total() for name, total in watch.totals.items()},
        sentence=board.event and watch.tell(board.step.says, board.event),
        layers=[list(map(layer, cells)) for layer in (watch.labels, watch.colours) if layer],
        lit=watch.lit and watch.lit(), erased=watch.erased and list(watch.erased()))


@cache
def fresh_states(name):
    fresh = board.Board(script_for(name))
    states = [state(fresh)]
    while fresh.forward(1):
        states.append(state(fresh))
    return states


def after_notables(states, index, count):
    stops = [0, *(each["index"] for each in states[1:] if each["event"][0].notable),
             len(states) - 1]
    for _ in range(abs(count)):
        index = (min((stop for stop in stops if stop > index), default=index) if count > 0
                 else max((stop for stop in stops if stop < index), default=index))
    return index


every_script = pytest.mark.parametrize("name", [*GENERATORS, *SEARCHES, "flood"])


@every_script
@settings(max_examples=15)
@given(st.lists(MOVES, min_size=4, max_size=10), st.sampled_from([3, 1, 50, board.UNDO_STEPS]))
def test_any_route_equals_a_fresh_run(name, moves, ring):
    states = fresh_states(name)
    total, expected = len(states) - 1, 0
    with patch.object(board, "UNDO_STEPS", ring):
        timeline = Timeline(script_for(name), total)
        for (kind, amount), interrupted in moves:
            if kind == "notable":
                timeline.seek_notable(amount)
                expected = after_notables(states, expected, amount)
            else:
                target = total * amount // 100 if kind == "to" else expected + amount
                timeline.seek(target)
                expected = max(0, min(target, total))
            if interrupted and kind != "notable":
                timeline.work(deadline=0)
                assert bytes(timeline.board.opened) == states[timeline.index]["walls"]
                assert bytes(timeline.board.marks) == states[timeline.index]["marks"]
            else:
                timeline.work()
                assert state(timeline.board) == states[expected]


@every_script
def test_undoing_retraces_every_step(name):
    states, shown = fresh_states(name), board.Board(script_for(name))
    shown.forward(len(states))
    for expected in states[-2::-1]:
        shown.back(1)
        assert (shown.opened, shown.marks, shown.path, shown.expanded, shown.event) == tuple(
            map(expected.get, ("walls", "marks", "path", "expanded", "event")))


@every_script
def test_the_animation_ends_as_the_fast_run_does(name):
    run, last = script_for(name).finish(), fresh_states(name)[-1]
    route = list(getattr(run.result, "route", ()))
    assert (run.count, run.opened, len(run.expanded), route[::-1]) == tuple(
        map(last.get, ("index", "walls", "expanded", "path")))


@pytest.mark.parametrize("name", ["bfs", "dfs", "dijkstra", "wall-follower", "wilson", "kruskal"])
def test_a_leap_arrives_where_stepping_does_and_the_table_can_catch_up(name, monkeypatch):
    script = script_for(name)
    total = script.finish().count
    stepped = Timeline(script, total).go(total - 3)
    monkeypatch.setattr("mazegen.engine.timeline._UNDO_AFTER_A_LEAP", 2)
    monkeypatch.setattr("mazegen.engine.timeline._SMALL", 0)
    timeline = Timeline(script, total)
    timeline.shows_data = False
    leapt = timeline.go(total - 3)
    assert not leapt.in_step
    for part in "opened", "marks", "parents", "path", "expanded", "event", "last_notable":
        assert getattr(leapt, part) == getattr(stepped, part), part
    timeline.shows_data = True
    assert list(timeline.go(total - 3).watch.table) == list(stepped.watch.table)


@pytest.mark.parametrize("name", ["bfs", "dijkstra", "kruskal"])
def test_the_end_needs_no_table_until_it_is_shown_or_a_step_is_undone(name, monkeypatch):
    script = script_for(name)
    total = script.finish().count
    tables = [list(Timeline(script, total).go(index).watch.table) for index in (total, total - 1)]
    monkeypatch.setattr("mazegen.engine.timeline._UNDO_AFTER_A_LEAP", 2)
    monkeypatch.setattr("mazegen.engine.timeline._SMALL", 0)
    for shows_table, index, table in zip((True, False), (total, total - 1), tables):
        timeline = Timeline(script, total)
        assert timeline.go(total).in_step and not timeline.board.has_table
        timeline.shows_table = shows_table
        assert list(timeline.go(index).watch.table) == table and timeline.board.in_step


def test_a_random_walk_on_a_graph_is_the_same_each_time_it_starts():
    script = load("relaxation").script(GENERATORS["wilson"], seed=1)
    assert list(script.start().steps) == list(script.start().steps)
