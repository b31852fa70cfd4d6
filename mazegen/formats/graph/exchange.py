"""What networkx writes: GraphML, GML and node-link JSON, which it reads for us, and its edge lists.

It loads only on use.
"""

import re
import warnings
from collections.abc import Callable, Mapping
from typing import Any

from ...errors import MazeError, printable, quoted
from ..hints import Hints
from ..lines import fault, numbered, uncommented
from . import attributes
from .attributes import RawEdge
from .graph_file import GraphFile
from .literal_syntax import evaluate, with_plain_numbers

_EDGE_AND_DICT = re.compile(r"(\([^()]*\)|\S+)\s+(\([^()]*\)|\S+)\s+(\{.*\})\s*")


def is_graphml(text: str) -> bool:
    return text.lstrip().startswith("<") and "<graphml" in text


def is_gml(text: str) -> bool:
    return bool(re.match(r'(?:\s*(?:#.*|(?:Creator|Version)\b.*)\n){0,50}\s*graph\s*\[\s*\w+\s',
                         text))


def is_node_link(text: str) -> bool:
    return _json_in(text).lstrip().startswith("{") and bool(
        re.search(r"""["'](?:nodes|links|edges)["']\s*:\s*\[\s*\{""", text))


def is_edge_list(text: str) -> bool:
    """Tell whether the first line is like `A B {'weight': 4}`."""
    return any(_EDGE_AND_DICT.fullmatch(line) and not re.search(r"[=:\[{]", line.partition(" {")[0])
               for _, line in uncommented(numbered(text[:4000]))[:1])


def parse_edge_list(text: str, hints: Hints) -> GraphFile:
    """Read lines of two names and a dict. networkx would pass over a line that it cannot read."""
    edges, values = [], dict[str, Any]()
    for number, line in uncommented(numbered(with_plain_numbers(text))):
        found = _EDGE_AND_DICT.fullmatch(line)
        if found and found[3] not in values:  # as JSON, it is read far sooner
            values[found[3]] = evaluate(found[3] if '"' in line else found[3].replace("'", '"'),
                                        number)
        if not found or not isinstance(values[found[3]], dict):
            raise fault(number, f"{quoted(line)} is not two names and a dict of attributes")
        edges.append(RawEdge(number, found[1], found[2], values[found[3]]))
    return attributes.graph_of(edges, hints)


def parse_graphml(text: str, hints: Hints) -> GraphFile:
    if len(re.findall(r"<graph[\s>]", text)) > 1:
        raise MazeError("it holds several graphs, or one inside another; keep one")
    text = re.sub(r"^\s*<\?xml[^>]*>", "", text)  # its encoding has been dealt with
    network = _parsed("GraphML", lambda nx: nx.parse_graphml(text, force_multigraph=True))
    return _graph_file(network, hints, defaults=network.graph.get("edge_default", {}))


def parse_gml(text: str, hints: Hints) -> GraphFile:
    """Read GML. networkx would refuse parallel edges, unless the file says that it has them."""
    is_multigraph = bool(re.search(r"^\s*multigraph\s+1", text, re.M))
    if not re.search(r"\bmultigraph\s+[01]", text):
        text = re.sub(r"\bgraph\s*\[", "graph [ multigraph 1 ", text, count=1)
    network = _parsed("GML", lambda nx: nx.parse_gml(text, label=None))
    labels = dict(network.nodes(data="label"))
    has_labels = len(set(map(str, labels.values())) - {"None"}) == len(labels)
    graph = _graph_file(network, hints, labels if has_labels else {})
    graph.keeps_repeats = is_multigraph
    return graph


def parse_node_link(text: str, hints: Hints) -> GraphFile:
    """Read node-link JSON. networkx takes it as arcs, so that each link's ends keep their order."""
    data = evaluate(_json_in(text))
    network = _parsed("node-link JSON", lambda nx: nx.node_link_graph(
        {**data, "multigraph": True, "directed": True},
        edges="links" if "links" in data else "edges"))
    if len(network) != len(data["nodes"]):
        raise MazeError(f'it lists {len(data["nodes"]):,} nodes, but has {len(network):,} ids; '
                        "each node needs an `id` of its own, and each link must join two of them")
    graph = _graph_file(network, hints, arcs=bool(data.get("directed")))
    graph.says_directed = bool(data["directed"]) if "directed" in data else None
    graph.keeps_repeats = bool(data.get("multigraph"))
    graph.check_direction()
    return graph


def _json_in(text: str) -> str:
    """Return a text with its comment lines left empty."""
    return re.sub(r"(?m)^(?://|#).*", "", text)


def _parsed(title: str, parse: Callable[[Any], Any]) -> Any:
    """Call one of networkx's parsers, and turn its complaints into ours."""
    try:
        import networkx
    except ImportError:
        raise MazeError(f"reading {title} needs networkx: pip install networkx") from None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return parse(networkx)
    except Exception as error:  # on bad input, its parsers raise nearly every kind
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise MazeError(f"it cannot be read as {title}: {printable(cause[:200])}") from None


def _graph_file(network: Any, hints: Hints, labels: Mapping[Any, Any] = {},
                defaults: Mapping[Any, Any] = {}, arcs: bool = True) -> GraphFile:
    graph = GraphFile(hints)
    graph.says_directed, graph.keeps_repeats = network.is_directed(), True
    graph.lines_are_arcs &= network.is_directed()  # an undirected edge has no first end
    names = {node: graph.add_vertex(str(labels.get(node, node))) for node in network}
    if len(graph.vertices) < len(names):
        raise MazeError("two vertices have names that are written alike, as 1 and '1' are")
    attributes.add_edges(graph, [RawEdge(0, names[a], names[b], {**defaults, **data})
                                 for a, b, data in network.edges(data=True)],
                         arcs and network.is_directed())
    return graph
