"""Write the sheets and the key as HTML that needs no other file."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files

from mazegen.engine.algorithm import OnAGraph
from mazegen.engine.step_tables import PassTable
from mazegen.engine.tables import Kind, Table
from mazegen.render.layout.plan import weight_widths
from mazegen.render.pictures.graph_page import letters
from mazegen.worlds.world import Trait, World

from ..console import command_line
from .dealing import ExerciseCopy
from .students import Pupil


def sheet(title: str, student: Pupil, body: str) -> str:
    """Return one student's page. It has no seed and no code, which would give away the answers."""
    name = _label(student) if student.name else 'Name <span class="blank"></span>'
    beside = 'Date <span class="blank"></span>' if student.name else _label(student)
    return f"""<section class="sheet">
<header><h1 dir="auto" style="--letters: {letters(title):.0f}">{escape(title)}</h1>
<p class="name" style="--letters: {letters(student.name + student.id):.0f}">{name}</p>
<p>{beside}</p></header>
{body}
<footer>In each exercise, the first answers are filled in for you.</footer>
</section>"""


def questions(copies: Sequence[ExerciseCopy]) -> str:
    """Return the body of a sheet."""
    exercises = "".join(_exercise(number, copy, len(copies))
                        for number, copy in enumerate(copies, 1))
    return f'<div class="exercises of-{len(copies)}">{exercises}</div>'


def answers(student: Pupil | None, copies: Sequence[ExerciseCopy], program: str) -> str:
    """Return the key's section for one student, or with None for the whole class."""
    figures = "".join(
        f'<figure class="{assignment.form.style}">'
        f"<h3><b>{number}</b> {assignment.exercise.title}</h3>"
        f"{assignment.form.draw(puzzle, None, len(copies))}"
        f"<figcaption>{escape(puzzle.result)}</figcaption></figure>\n"
        for number, (assignment, puzzle, _) in enumerate(copies, 1))
    commands = "".join(f"<li>{_replay(program, copy)}</li>" for copy in copies)
    return f"""<section class="answers{"" if student else " shared"}">
<h2 class="name">{_label(student) if student else "Every sheet"}</h2>
<div class="figures">{figures}</div>
<ol class="commands">{commands}</ol>
</section>"""


def key(title: str, program: str, arguments: Sequence[str], sections: Iterable[str]) -> str:
    """Return the whole key. `arguments` are those with which `worksheet` makes it again."""
    return document(f"{title}: answer key", [f"""<header class="key">
<h1><bdi>{escape(title)}</bdi>: answer key</h1>
<p>To make these sheets again, even after adding a student, run
<code>{escape(program)} worksheet{_words(arguments)}</code></p>
<p>Each command below replays its exercise on screen, where the right arrow takes one step.</p>
</header>""", *sections])


def _exercise(number: int, copy: ExerciseCopy, exercises: int) -> str:
    assignment, puzzle, _ = copy
    world, exercise, form = puzzle.subject.world, assignment.exercise, assignment.form
    start, goal = (f"<bdi>{escape(world.name(end or 0))}</bdi>"
                   for end in (world.entry, world.exit))
    terms = {"Start": exercise.start, "Ties": exercise.ties, "Stop": exercise.stop,
             "Edges": " ".join(_edge_rules(copy))}
    rules = "".join(f"<dt>{term}</dt><dd>{world.say(rule).format(start=start, goal=goal)}</dd>"
                    for term, rule in terms.items() if rule)
    if "file order" in world.say(exercise.ties):
        rules += f"<dt>Order</dt><dd>{_file_order(world, puzzle.table)}</dd>"
    blank = exercise.blank and f'<p class="total">{exercise.blank} <span class="blank"></span></p>'
    return f"""
<article class="{form.style}"><div><h3><b>{number}</b> {exercise.title}</h3><p>{exercise.task}</p>
<dl>{rules}</dl></div>
<figure>{form.draw(puzzle, form.given, exercises)}{blank}</figure></article>"""


def _edge_rules(copy: ExerciseCopy) -> Iterator[str]:
    """Yield what to do about a graph's unwritten weights, parallel edges and self-loops."""
    world, table = copy.puzzle.subject.world, copy.puzzle.table
    if table is None or not isinstance(place := copy.assignment.exercise.place, OnAGraph):
        return
    pairs = list(map(world.ends, world.edges()))
    asks_for_costs = any(column.kind is Kind.COST for column in table.columns)
    if asks_for_costs and not any(weight_widths(world).values()):
        yield "Each weighs 1."
    if any(len(world.weights_between(a, b)) > 1 for a, b in pairs):
        yield "Where a line has several weights, use only the lightest."
    if any(a == b for a, b in pairs):
        yield place.loops


def _file_order(world: World, table: Table | None) -> str:
    """List a graph's edges in its file's order, which its picture cannot show."""
    is_directed = Trait.ONE_WAY in world.traits
    link, note = "→" if is_directed else "–", ""
    if isinstance(table, PassTable) and not is_directed:
        note = " (each as written, and then backwards)"
    edges = (link.join(f"<bdi>{escape(world.name(end))}</bdi>" for end in world.ends(edge))
             for edge in world.edges())
    return f"File order is {', '.join(edges)}{note}."


def _label(student: Pupil) -> str:
    name, occurrence, id = student
    if not name:
        return f"<b>Sheet {occurrence}</b>"
    if not id and occurrence > 1:
        id = f"no. {occurrence} of this name"
    return f"<bdi>{escape(name)}</bdi>" + (f" <small>({escape(id)})</small>" if id else "")


def _replay(program: str, copy: ExerciseCopy) -> str:
    return (f"<code>{escape(program)} worksheet <span>--replay</span> "
            f"<b>{copy.code}</b>{_words(copy.assignment.flags)}</code>")


def _words(arguments: Iterable[str]) -> str:
    return "".join(f" <span>{escape(command_line([word]))}</span>" for word in arguments)


def document(title: str, parts: Iterable[str]) -> str:
    """Return a whole file of HTML, with its style inside it."""
    style = files(__package__).joinpath("style.css").read_text(encoding="utf-8")
    body = "\n".join(parts)
    return f"""<!DOCTYPE html>
<html lang="en">
<head><meta charset="utf-8"/><title>{escape(title)}</title><style>
{style}</style></head>
<body>
{body}
</body>
</html>
"""
