"""The sheets and the key, as HTML that needs no other file."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files

from mazegen.engine.dice import Seed

from ..config.settings import Settings
from ..console import command_line, program
from .exercises import Task
from .students import Pupil

GIVEN = 3  # answers that a sheet gives away, to show how it is done


def sheet(title: str, student: Pupil, problems: Sequence[Task]) -> str:
    """It shows no seed: with one, a student could replay the answers."""
    name = _label(student) if student.name else 'Name <span class="blank"></span>'
    aside = 'Date <span class="blank"></span>' if student.name else _label(student)
    exercises = "".join(_exercise(number, problem) for number, problem in enumerate(problems, 1))
    return f"""<section class="sheet">
<header><h1 dir="auto">{escape(title)}</h1><p class="name">{name}</p><p>{aside}</p></header>
<div class="exercises of-{len(problems)}">{exercises}</div>
<footer>In each exercise, the first three answers are filled in for you.</footer>
</section>"""


def answers(student: Pupil, problems: Sequence[Task]) -> str:
    figures = "".join(
        f"<figure><h3><b>{number}</b> {exercise.title}</h3>{exercise.draw(puzzle, None)}"
        f"<figcaption>{puzzle.result}</figcaption></figure>\n"
        for number, (exercise, puzzle, _) in enumerate(problems, 1))
    commands = "".join(f"<li>{_replay(problem)}</li>" for problem in problems)
    return f"""<section class="answers">
<h2 class="name">{_label(student)}</h2>
<div class="figures">{figures}</div>
<ol class="commands">{commands}</ol>
</section>"""


def worksheets(title: str, sheets: Iterable[str]) -> str:
    return _document(title, sheets)


def key(title: str, seed: Seed, sections: Iterable[str]) -> str:
    flags = escape(command_line(Settings(seed=seed).flags()))
    return _document(f"{title}: answer key", [f"""<header class="key">
<h1><bdi>{escape(title)}</bdi>: answer key</h1>
<p>To make these sheets again, or to add a student, use <code>{flags}</code>.</p>
<p>Each command replays its exercise on screen, where the right arrow takes one step.</p>
</header>""", *sections])


def _exercise(number: int, problem: Task) -> str:
    exercise, puzzle, _ = problem
    blank = exercise.blank and f'<p class="total">{exercise.blank} <span class="blank"></span></p>'
    return f"""
<article><div><h3><b>{number}</b> {exercise.title}</h3><p>{exercise.task}</p>
<dl><dt>Start</dt><dd>{exercise.start}</dd><dt>Ties</dt><dd>{exercise.ties}</dd>
<dt>Stop</dt><dd>{exercise.stop}</dd></dl></div>
<figure>{exercise.draw(puzzle, GIVEN)}{blank}</figure></article>"""


def _label(student: Pupil) -> str:
    name, occurrence = student
    if not name:
        return f"<b>Sheet {occurrence}</b>"
    namesake = f" <small>(no. {occurrence} of this name)</small>" if occurrence > 1 else ""
    return f"<bdi>{escape(name)}</bdi>{namesake}"


def _replay(problem: Task) -> str:
    words = [command_line([word]) for word in (*problem.flags, "--explain", "--paused")]
    spans = " ".join(f"<span>{escape(word)}</span>" for word in (program(), *words))
    return f"<code>{spans}</code>"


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
