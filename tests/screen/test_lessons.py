import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazegen import MazeError
from mazegen.analysis.figures import texture
from mazegen.engine.marks import Mark
from mazegen.worlds.walls import Wall
from ui.lessons import built_in, locate
from ui.lessons.reader import read_lesson

from ..program import run
from ..pty_screen import Screen
from .lesson_stops import at, opened, played


@pytest.mark.parametrize("name", built_in())
def test_nothing_is_cut_at_80x24_and_a_remote_needs_few_presses(name):
    assert len(played(name)) - 1 <= 25
    for moment in played(name):
        assert moment.caption in " ".join(" ".join(moment.text.split("\n")[1:3]).split())
        assert moment.whole and "{" not in moment.caption


@pytest.mark.parametrize("name", built_in())
def test_it_plays_to_its_end_on_pgdn_alone(name):
    with Screen("lesson", name) as screen:
        for moment in played(name):
            def arrived():
                return (moment.caption[:40] in screen.text and moment.answer[:20] in screen.text
                        and "skip" not in screen.lines[-1] and "quit" in screen.lines[-1])

            screen.until(lambda: arrived() or "PgDn skip" in screen.text, moment.caption)
            if not arrived():
                screen.press("PgDn").until(arrived, moment.caption)
            screen.press("PgDn")
        screen.sees("the end", "L lessons")


def test_backtracking_claims():
    assert "back up" in at("backtracking", "Is any of them").answer
    assert "carve on" in at("backtracking", "Two cells are off").answer
    last_carve = at("backtracking", "Every cell has been visited")
    assert last_carve.opened[0].count(1) == 29 and last_carve.size > 0
    assert "Thirty pushes and thirty pops: 60 steps" in at("backtracking", "Thirty pushes").caption
    assert at("backtracking", "Over a hundred").size > 100
    assert texture(at("backtracking", "Only").maze).dead_ends < 15


def test_spanning_tree_claims():
    assert at("spanning-trees", "Remember that").totals == at("spanning-trees", "as before").totals
    assert "taken" in at("spanning-trees", "An edge is taken").answer
    assert "rejected" in at("spanning-trees", "And the next one").answer
    kruskal, prim = at("spanning-trees", "The very same maze").mazes
    assert kruskal == prim
    assert any("(2,0)-(2,1)  weight 8" in moment.text for moment in played("spanning-trees"))
    assert all(word in played("spanning-trees")[-1].text
               for word in ("Approach", "Data structure", "Cycles", "Complexity", "given start",
                            "with an array"))


def test_wilson_claims():
    tree, backtracker = at("wilson", "Hardly").mazes
    assert not any(tree.walls(x, 0) & Wall.EAST for x in range(18))
    assert texture(backtracker).dead_ends < texture(tree).dead_ends / 1.5
    assert "erased" in at("wilson", "The walk is blind").answer
    arrival, carved = at("wilson", "A loop is forgotten"), at("wilson", "Only now")
    assert "ends" in arrival.answer and not any(arrival.opened[0])
    assert carved.opened[0].count(1) == arrival.size and carved.size == 0
    wilson, aldous = at("wilson", "very slow to finish").playbacks
    assert wilson.pace.step_at(0.2) > 0 and wilson.timeline.total < aldous.timeline.total


def test_hunt_and_kill_claims():
    twins = at("hunt-and-kill", "they are twins")
    assert twins.opened[0] == twins.opened[1] and "dead end" in twins.line
    assert "hunt" in at("hunt-and-kill", "This is the hunt").line
    assert "has a way on" in at("hunt-and-kill", "Here is the first").line
    assert "start a hunt" in at("hunt-and-kill", "And now?").answer
    one, other = map(texture, at("hunt-and-kill", "Much the same").mazes)
    assert abs(one.dead_ends - other.dead_ends) < 3


def test_search_claims():
    bfs, dfs = at("bfs-dfs", "Could there").effort, at("bfs-dfs", "not the shortest").effort
    assert dfs.length > bfs.length
    bfs, dfs = at("bfs-dfs", "was lucky").efforts
    assert dfs.steps < bfs.steps and dfs.expanded < bfs.expanded and dfs.length > bfs.length


def test_mud_claims():
    bfs, dijkstra = at("mud", "wades").effort, at("mud", "A longer path").effort
    assert bfs.length < dijkstra.length and dijkstra.cost < bfs.cost > bfs.length
    assert "(0,1) g=1" in at("mud", "Both of these").answer
    tie = at("mud", "the same cost")
    assert "(1,0) g=5" in tie.answer and tie.costs.count(5) == 2
    bfs, dijkstra = at("mud", "The fewest moves").efforts
    assert bfs.length < dijkstra.length and dijkstra.cost < bfs.cost


def test_astar_claims():
    dijkstra, greedy, astar = (at("astar", words).effort
                               for words in ("fail to use", "straight through", "like Dijkstra"))
    assert greedy.expanded < astar.expanded < dijkstra.expanded
    assert greedy.cost > astar.cost == dijkstra.cost and greedy.cost > greedy.length
    ahead = at("astar", "Mud lies ahead")
    assert "(3,2)" in ahead.answer and ahead.maze.cost(3, 2) == 5
    dijkstra, astar, greedy = at("astar", "Greedy is quickest").efforts
    assert greedy.steps < astar.steps < dijkstra.steps and greedy.cost > astar.cost == dijkstra.cost
    behind = [sum(step.expands and race.made.world.point(cell)[0] < race.made.entry[0]
                  for step, _, cell in race.script.start().steps)
              for race in at("astar", "It has no h").playbacks]
    assert behind[0] > 2 * max(behind[1:])


@pytest.mark.parametrize("name", built_in())
def test_no_option_prints_the_number_that_decides(name):
    for moment in played(name):
        if moment.show.name == "question":
            about_order = " leaves the " in moment.text or "starts the next" in moment.text
            offered = " ".join(f"{option.text} {option.note}" for option in moment.show.options)
            assert not re.search(r"\b[ghf]=\d", moment.text if about_order else offered)
            assert ("order hidden" in moment.text) == about_order


def test_wall_follower_claims():
    perfect, looped = at("wall-follower", "Was that luck"), at("wall-follower", "round for ever")
    assert perfect.effort.length and looped.effort.length is None and looped.maze.solve()
    assert set(perfect.maze.passages()) < set(looped.maze.passages())
    again = at("wall-follower", "It works again")
    assert again.effort.length and again.maze.passages() == looped.maze.passages()
    follower, dfs = at("wall-follower", "piece of chalk").efforts
    assert follower.length is None and dfs.length


def test_seed_claims():
    first, second = at("seeds", "Remember the shape"), at("seeds", "very same trail")
    assert first.marks == second.marks and Mark.TRAIL in first.marks
    assert first.maze != at("seeds", "A different maze").maze
    assert len(set(at("seeds", "Twins").mazes)) == 1 and len(set(played("seeds")[-1].mazes)) == 2


@pytest.mark.parametrize("key", ["PgDn", "PgUp"])
@pytest.mark.parametrize("what_if", [["r"], ["Right"], ["s", "1"], ["v", "v"],
                                     ["g", "Down"], ["i"]])
def test_either_button_restores_the_scene_after_a_what_if(what_if, key):
    app = opened(built_in()["backtracking"]).press(*["PgDn"] * 3)
    scene = app.cells()
    assert app.press(*what_if).cells() != scene and app.press(key).cells() == scene


@pytest.mark.parametrize("what_if", [["a", "3"], ["r"], ["Right"], ["v", "v"], ["x"]])
def test_the_caption_is_down_during_a_what_if(what_if):
    app = opened(built_in()["bfs-dfs"])
    caption = app.lines[1:3]
    assert "search keeps a queue" in caption[1]
    assert " ".join(app.press(*what_if).lines[1:3]).split() == (
        "What if? PgDn goes back to the lesson.".split())
    assert app.press("PgDn").lines[1:3] == caption


def test_a_further_question_is_a_what_if():
    app = opened(built_in()["bfs-dfs"]).press("PgDn", "PgDn")
    assert "Neighbours join" in app.text and "Neighbours join" in app.press("a").text
    assert "What if?" in app.press("n").text and "What if?" in app.press("a").text
    assert "Neighbours join" in app.press("PgDn").text


def test_a_remote_alone_gets_back_from_an_edit():
    app = opened(built_in()["mud"])
    scene = app.cells()
    assert "is not saved" in app.press("x", "E", "PgDn").text
    for pause in 0.66, *[0.03] * 60:  # as a held key repeats
        assert "is not saved" in app.settle(pause).press("PgDn").text
    assert app.app.wait() == 1 and "PgDn drop the edits" in app.settle(1.1).lines[-1]
    assert app.press("PgDn").cells() == scene


def test_a_name_in_run_means_its_own_algorithm():
    Path("l.txt").write_text("[scene]\nRUN=backtracker\n[scene]\nRUN=DFS\n[scene]\nRUN=A*\n")
    assert [stop.scene.runners for stop in read_lesson("l.txt").stops] == [
        ("backtracker",), ("dfs",), ("astar",)]


def test_pgup_goes_back_one_stop_and_esc_does_nothing():
    app = opened(built_in()["mud"]).press("PgDn", "PgDn", "PgDn")
    stop = app.cells()
    assert app.press("Esc", "Esc").cells() == stop == app.press("PgDn", "PgUp").cells()
    assert app.press("Up").cells() != stop == app.press("Down", "Down").cells()


def test_the_list_of_lessons():
    assert run("lesson").stdout.split("\n")[9].startswith("maze-graph")
    assert list(built_in())[:19] == """backtracking spanning-trees wilson hunt-and-kill bfs-dfs mud
        astar wall-follower seeds maze-graph relaxation cut heuristics bellman-ford
        vote-bfs vote-dijkstra vote-kruskal depth-first components""".split()
    assert locate("9") == built_in()["seeds"] and locate("14") == built_in()["bellman-ford"]
    with Screen("lesson").sees(*built_in()) as screen:
        screen.press("PgDn", "Enter").sees("Each wall has a price").press("L0").lacks("Each wall")


def test_a_teachers_copy_runs():
    Path("mine.txt").write_text(run("lesson", "mud").stdout.replace("A dry cell", "Une case sèche"))
    with Screen("lesson", "mine.txt") as screen:
        screen.sees("Une case sèche")


def test_each_mistake_in_a_lesson_is_reported_with_its_line():
    Path("l.txt").write_text("[stop]\n[scene]\nRUN=krusty\nCAPTOIN=x\nEXIT=50,50\n[stop]\n"
                             "STEP=soon\nCAPTION={bfs.cost}\n[scene]\nQUESTION=Why?\nEXIT=1,1\n"
                             "[slide]\n")
    with pytest.raises(MazeError) as caught:
        read_lesson("l.txt")
    assert re.findall(r"l.txt, line (\d+)", str(caught.value)) == "1 3 4 5 7 8 9 12".split()


LINES = st.sampled_from([
    "[scene]", "[scene]", "[stop]", "RUN=bfs", "RUN=prim,wilson", "RUN=dfs,astar", "FLOOD=yes",
    "STEP=3", "STEP=end", "STEP=99999", "PREDICT=yes", "PATH=yes", "WIDTH=1", "HEIGHT=3", "ROW=a|b",
    "ROW=", "CAPTION={cost} {weight} {", "QUESTION=?\nANSWER=\x1b[2J", "EXPLAIN=no", "SPEED=9",
    "FILE=cut", "FILE=negative-cycle", "FILE=trap", "FILE=none", "FROM=B", "TO=1,1", "DIRECTED=yes",
    "PANEL=tree", "AS_GRAPH=yes", "RUN=kruskal", "SHOW=cycle-popping\nWIDTH=3\nHEIGHT=2",
    "CAPTION={cheapest} {edges} {length} {dead_ends} {expanded}", "CAPTION={distance(B)}",
]) | st.text(max_size=5).map("CAPTION={}".format)


@given(st.lists(LINES, max_size=8))
def test_any_lesson_plays_or_gets_a_message(lines):
    Path("l.txt").write_text("SEED=1\n[scene]\n" + "\n".join(lines), encoding="utf-8")
    try:
        read_lesson("l.txt")
    except MazeError as error:
        assert str(error).startswith("l.txt")
        return
    app = opened("l.txt")
    for key in ["PgDn"] * 6 + ["PgUp"] * 2:
        assert app.press(key).text.replace("\n", "").isprintable()
