"""The manual describes this program, and its examples run."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from docs.pages import PAGES
from mazegen.formats.grid.hexfile import parse
from ui.app.bindings import COMMANDS
from ui.config.keys import KEYS
from ui.lessons import catalogue
from ui.lessons.reader import read_lesson

from .mazegen.samples import judge_file
from .program import ROOT, run

ALL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)


def anchors(page):
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", text(page), re.MULTILINE)]


@pytest.mark.parametrize("page", PAGES)
def test_pages_written_from_tables_are_up_to_date(page):
    assert text(f"docs/{page}") == PAGES[page](), "run `make pictures`"


def test_the_readmes_keys_are_the_programs():
    listed = re.findall(r"\| `(\S+)` \| ([^|]+) (?=\|)", text("README.md"))
    assert len(listed) > 10 and set(listed) <= {(command.key, command.help) for command in COMMANDS}


def test_every_config_key_and_lesson_is_listed():
    assert all(f"`{name}`" in text("docs/config.md") for name in KEYS)
    assert all(f"| `{name}` | {lesson.title} |" in text("docs/lessons.md")
               for name, lesson in catalogue().items())


@pytest.mark.parametrize("page", ALL, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", text(page)):
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{name}#{anchor}"


@pytest.mark.parametrize("page", ["README.md", "docs/class-plan.md", "docs/config.md",
                                  "docs/lessons.md", "docs/maps-and-graphs.md", "docs/shapes.md"])
def test_the_commands_run(page):
    shutil.copytree(ROOT / "examples", "examples")
    commands = [shlex.split(line, comments=True)[1:] for block in blocks(page, "sh")
                for line in block.splitlines() if line.startswith("a-maze-ing")]
    assert commands
    for words in commands:
        output = None
        if ">" in words:
            *words, _, output = words
        result = run(*words)
        assert result.returncode == 0, (words, result.stderr)
        if output:
            Path(output).write_text(result.stdout)


def test_the_examples_in_the_pages_work(capsys):
    exec(*blocks("README.md", "python"), {})
    assert "(19, 14)]" in capsys.readouterr().out
    assert judge_file(parse(*blocks("docs/config.md", "text"))).valid
    Path("l.txt").write_text(*blocks("docs/lessons.md", "ini"))
    assert len(read_lesson("l.txt").stops) == 4
