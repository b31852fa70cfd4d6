"""A random graph, as people and programs write it, is read as that graph or is refused."""

import json
import re
from contextlib import suppress
from pathlib import Path

import networkx
import numpy
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mazegen import Ambiguous, Graph, MazeError, load
from mazegen.formats.hints import Hints
from mazegen.formats.reading import parse

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")  # pydot's own

NAMES = [list("ABCDEF"), list("uvwxyz"), list("012345"), list("123456"),
         [f"v{number}" for number in range(1, 7)], "Oak Elm Ash Fir Yew Box".split()]


@st.composite
def graphs(draw):
    """Draw a connected graph, with its edges in any order."""
    names = draw(st.sampled_from(NAMES))[:draw(st.integers(3, 6))]
    directed, weights = draw(st.booleans()), draw(st.sampled_from([
        st.just(1), st.integers(2, 9), st.sampled_from([0.5, 2, 12.25, -3])]))
    pairs = {(draw(st.sampled_from(names[:index])), names[index]) for index in range(1, len(names))}
    name = st.sampled_from(names)
    pairs |= {(a, b) for a, b in draw(st.lists(st.tuples(name, name), max_size=5))
              if a != b and (b, a) not in pairs and (directed or a < b)}
    edges = [(a, b, draw(weights)) for a, b in draw(st.permutations(sorted(pairs)))]
    return edges, Graph(edges, directed)


def lines_of(edges, line, weightless):
    is_weighted = any(weight != 1 for _, _, weight in edges)
    return "".join((line if is_weighted else weightless).format(*edge) + "\n" for edge in edges)


def listed(line, weightless, top=""):
    def write(edges, graph):
        link = "->" if graph.directed else "--"
        said = "# Directed graph\n" if graph.directed and "LINK" not in line else ""
        return said + top + lines_of(edges, line, weightless).replace("LINK", link)
    return write


def counted(counts):
    def write(edges, graph):
        top = counts.format(len(graph.vertices), len(edges))
        return listed("{} {} {}", "{} {}", top)(edges, graph)
    return write


def lists(form, item, between):
    def write(edges, graph):
        return "".join(
            form.format(name, between.join(item.format(other, graph.weight(name, other))
                                           for other in graph.neighbours(name))) + "\n"
            for name in graph.vertices)
    return write


def matrix(between, nothing):
    def write(edges, graph):
        rows = [[name, *(graph.weight(name, other) if other in graph.neighbours(name) else nothing
                         for other in graph.vertices)] for name in graph.vertices]
        return "".join(between.join(map(str, row)) + "\n" for row in [["", *graph.vertices], *rows])
    return write


def by_networkx(generate):
    return lambda edges, graph: "\n".join(generate(graph.to_networkx())) + "\n"


def dot(edges, graph):
    kind, link = ("digraph", "->") if graph.directed else ("graph", "--")
    return "%s {\n%s}\n" % (kind, "".join(f'{a} {link} "{b}" [label={w}];\n' for a, b, w in edges))


WRITERS = {
    "spaces": listed("{} {} {}", "{} {}"), "tabs": listed("{}\t{}\t{}", "{}\t{}"),
    "commas": listed("{},{},{}", "{},{}"), "arrows": listed("{} LINK {} {}", "{}LINK{}"),
    "colon": listed("{} LINK {}: {}", "{} LINK {}"), "dashes": listed("{}-{} {}", "{}-{}"),
    "heading": listed("{};{};{}", "{};{};1", "From;To;Km\n"),
    "title": listed("{} {} {}", "{} {}", "The roads of the north\n----\n"),
    "index": listed("7,{},{},{}", "7,{},{},1", ",source,target,weight\n"),
    "networkx's edges": listed("{} {} {{'weight': {}}}", "{} {} {{}}"),
    "tuples": listed("({!r}, {!r}, {}),", "({!r}, {!r}),"),
    "one count": counted("{}\n"), "two counts": counted("{} {}\n"),
    "Sedgewick": counted("{}\n{}\n"),
    "lists": lists("{}: {}", "{}({})", ", "), "pairs": lists("{}\t{}", "{},{}", "\t"),
    "dict": lambda edges, graph: f"graph = {networkx.to_dict_of_dicts(graph.to_networkx())}\n",
    "matrix": matrix(",", 0), "infinite matrix": matrix("\t", "inf"), "DOT": dot,
    "GML": by_networkx(networkx.generate_gml), "GraphML": by_networkx(networkx.generate_graphml),
    "Pajek": by_networkx(networkx.generate_pajek),
    "node-link": lambda edges, graph: json.dumps(
        networkx.node_link_data(graph.to_networkx(), edges="links"), indent=1)}
HABITS = [lambda text: text, lambda text: text.replace("\n", "\r\n"), lambda text: "\ufeff" + text,
          lambda text: text.replace("\n", " \n"), lambda text: text.replace("\n", "\n\n"),
          lambda text: text.rstrip("\n"), lambda text: "\n" + text + "\n\n"]


def readings(path, **options):
    """Return the file's graph; or, if it is in doubt, what each of the choices gives."""
    try:
        return [load(path, **options)]
    except Ambiguous as doubt:
        found = []
        for _, choice in doubt.choices:
            if choice.get("directed") is False:
                choice = {"undirected": True}
            with suppress(MazeError):
                found += readings(path, **options, **choice)
        return found


@pytest.mark.parametrize("notation", WRITERS)
@settings(max_examples=15)
@given(graphs(), st.sampled_from(HABITS))
def test_a_graph_comes_back_from_every_notation(notation, drawn, habit):
    edges, graph = drawn
    assume(edges[0][1] != str(len(edges) - 1))  # such a first line is, by rule, the counts
    Path("g.txt").write_bytes(habit(WRITERS[notation](edges, graph)).encode())
    assert graph in readings("g.txt")


@settings(max_examples=40)
@given(graphs(), st.sampled_from([str, repr, lambda array: str(array.tolist())]))
def test_a_graph_comes_back_from_what_numpy_prints(drawn, show):
    network = networkx.convert_node_labels_to_integers(drawn[1].to_networkx())
    array = networkx.to_numpy_array(network)
    Path("g.txt").write_text(show(numpy.where(array == 1, 7, array)))
    assert any([(int(a), int(b)) for a, b, _ in graph.edges] == sorted(network.edges)
               for graph in readings("g.txt"))


PIECES = st.sampled_from([*"\n\n\t ,;:#-\"'\\[](){}<>=019.é", "", "->", "--", "from to", "*Arcs",
                          "inf", "None", "\n#\n", "9" * 30])
OPTIONS = st.sampled_from([{}, {}, {}, {"format": "graph"}, {"format": "edges"}, {"directed": True},
                           {"format": "adjacency"}, {"format": "matrix"}, {"undirected": True},
                           {"first_line": "counts"}, {"first_line": "heading"},
                           {"first_line": "edge"}, {"first_line": "tree"}, {"weight_column": 3},
                           {"weight_column": "none"}])


@settings(max_examples=300)
@given(graphs(), st.sampled_from(list(WRITERS)), OPTIONS,
       st.lists(st.tuples(st.integers(0, 999), st.integers(0, 30), PIECES), max_size=4))
def test_a_mangled_graph_opens_or_is_refused(drawn, notation, options, edits):
    text = WRITERS[notation](*drawn)
    for at, cut, piece in edits:
        at %= len(text) + 1
        text = text[:at] + piece + text[at + cut // 3:]
    Path("g.txt").write_bytes(text.encode())
    with suppress(MazeError):
        world = load("g.txt", **options)
        Path("g.txt").write_bytes(world.to_text().encode())
        assert load("g.txt") == world


ADVICE = re.compile(r"give --[a-z-]+(?! hex\|)\b")  # all formats are listed only to hear a cause


def check_advice(text, hints):
    """Follow every flag that a refusal advises, and any that follow it, until the text opens."""
    try:
        parse(text, hints)
    except Ambiguous as doubt:
        assert doubt.choices and not ADVICE.search(doubt.doubt)
        for _, options in doubt.choices:
            assert check_advice(text, hints._replace(**options)), (str(doubt), options)
    except MazeError as error:
        assert not ADVICE.search(str(error))
        return False
    return True


WORDS = st.sampled_from([*"0011223344AABC", "AB", "B,", "->", "Road", "weight", "A-B", "A:"])
TABLES = st.builds(
    lambda rows, between: "".join(between.join(row) + "\n" for row in rows),
    st.lists(st.lists(WORDS, min_size=1, max_size=4), min_size=1, max_size=6),
    st.sampled_from(" ,"))
NUMBERS = st.lists(st.lists(st.integers(0, 4), max_size=4), min_size=1, max_size=5)


@settings(max_examples=400)
@given(TABLES | NUMBERS.map(str)
       | NUMBERS.map(lambda rows: "\n".join(" ".join(map(str, row)) for row in rows)))
def test_every_flag_that_a_message_advises_works(text):
    check_advice(text, Hints())
