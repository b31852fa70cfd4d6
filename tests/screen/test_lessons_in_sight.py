"""At 80x24, each stop of each lesson shows what its caption talks about."""

import re

import pytest

from mazegen import Graph
from ui.lessons import built_in

from .lesson_stops import at, played


def below_the_caption(moment):
    return "\n".join(moment.text.split("\n")[3:])


def panel_of(moment):
    return "\n".join(line.partition("│")[2] for line in moment.text.split("\n"))


@pytest.mark.parametrize("name", built_in())
def test_each_vertex_that_a_caption_names_is_on_the_screen(name):
    for moment in played(name):
        if isinstance(moment.maze, Graph) and not moment.stop.table:
            named = set(moment.maze.vertices) & set(re.findall(r"\w+", moment.caption))
            assert named <= set(re.findall(r"\w+", below_the_caption(moment))), moment.text


@pytest.mark.parametrize("name", built_in())
def test_a_stack_queue_or_heap_that_a_caption_names_is_in_the_panel(name):
    for moment in played(name):
        if "│" in moment.text and moment.stop.panel == "list" and not moment.playbacks[1:]:
            for word in re.findall(r"\b[Tt]he (stack|queue|heap)\b", moment.caption):
                assert f"{word} ({moment.size})" in panel_of(moment), moment.text


@pytest.mark.parametrize("name", built_in())
def test_the_listing_never_pushes_an_item_out_of_a_short_list(name):
    for moment in played(name):
        if moment.size <= 6 and moment.show.name == "watch":
            assert "..." not in panel_of(moment), moment.text


def test_a_stale_item_is_listed_but_its_finished_vertex_is_not_next():
    moment = at("relaxation", "The heap also holds old items")
    assert re.findall(r"\w g=\d+(?: stale)?", panel_of(moment).partition("min-heap")[2]) == [
        "B g=10 stale", "E g=10 stale", "F g=12", "F g=13 stale"]
    assert "next" not in moment.text.split("\n")[-2]
    assert "next" in at("relaxation", "E is still in the heap").text.split("\n")[-2]
