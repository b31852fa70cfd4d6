"""The sheets and the key, as HTML that needs no other file."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files

from mazegen.engine.dice import Seed

from ..config.settings import Settings
from ..console import command_line, program
from .dealing import Task
from .students import Pupil


def sheet(title: str, student: Pupil, body: str) -> str:
    """It shows no seed and no code: with either, a student could replay the answers."""
    name = _label(student) if student.name else 'Name <span class="blank"></span>'
    aside = 'Date <span class="blank"></span>' if student.name else _label(student)
    return f"""<section class="sheet">
<header><h1 dir="auto">{escape(title)}</h1><p class="name">{name}</p><p>{aside}</p></header>
{body}
<footer>In each exercise, the first answers are filled in for you.</footer>
</section>"""


def questions(tasks: Sequence[Task]) -> str:
    """The body of a sheet."""
    exercises = "".join(_exercise(number, task) for number, task in enumerate(tasks, 1))
    return f'<div class="exercises of-{len(tasks)}">{exercises}</div>'


def answers(student: Pupil | None, tasks: Sequence[Task]) -> str:
    """With no student, they are the whole class's."""
    figures = "".join(
        f'<figure class="{exercise.form.style}"><h3><b>{number}</b> {exercise.title}</h3>'
        f"{exercise.form.draw(puzzle, None)}"
        f"<figcaption>{escape(puzzle.result)}</figcaption></figure>\n"
        for number, (exercise, puzzle, _) in enumerate(tasks, 1))
    commands = "".join(f"<li>{_replay(task)}</li>" for task in tasks)
    return f"""<section class="answers{"" if student else " shared"}">
<h2 class="name">{_label(student) if student else "Every sheet"}</h2>
<div class="figures">{figures}</div>
<ol class="commands">{commands}</ol>
</section>"""


def worksheets(title: str, sheets: Iterable[str]) -> str:
    return _document(title, sheets)


def key(title: str, seed: Seed | None, sections: Iterable[str]) -> str:
    """The teacher's own file needs no seed."""
    flags = escape(command_line(Settings(seed=seed).flags()))
    again = flags and (
        f"<p>To make these sheets again, or to add a student, use <code>{flags}</code>.</p>")
    return _document(f"{title}: answer key", [f"""<header class="key">
<h1><bdi>{escape(title)}</bdi>: answer key</h1>
{again}
<p>Each command replays its exercise on screen, where the right arrow takes one step.</p>
</header>""", *sections])


def _exercise(number: int, task: Task) -> str:
    exercise, puzzle, _ = task
    world, form = puzzle.subject.world, exercise.form
    start, goal = (f"<bdi>{escape(world.name(end or 0))}</bdi>"
                   for end in (world.entry, world.exit))
    rules = (f"<dt>Start</dt><dd>{exercise.start}</dd><dt>Ties</dt><dd>{exercise.ties}</dd>"
             f"<dt>Stop</dt><dd>{exercise.stop}</dd>").format(start=start, goal=goal)
    blank = exercise.blank and f'<p class="total">{exercise.blank} <span class="blank"></span></p>'
    return f"""
<article class="{form.style}"><div><h3><b>{number}</b> {exercise.title}</h3><p>{exercise.task}</p>
<dl>{rules}</dl></div>
<figure>{form.draw(puzzle, form.given)}{blank}</figure></article>"""


def _label(student: Pupil) -> str:
    name, occurrence = student
    if not name:
        return f"<b>Sheet {occurrence}</b>"
    namesake = f" <small>(no. {occurrence} of this name)</small>" if occurrence > 1 else ""
    return f"<bdi>{escape(name)}</bdi>{namesake}"


def _replay(task: Task) -> str:
    flags = "".join(f" <span>{escape(command_line([word]))}</span>" for word in task.exercise.flags)
    return (f"<code>{escape(program())} worksheet <span>--replay</span> "
            f"<b>{task.code}</b>{flags}</code>")


def _document(title: str, parts: Iterable[str]) -> str:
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
