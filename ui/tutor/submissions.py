"""Find what each student handed in, among the files and folders that a teacher names."""

import ast
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from mazegen import MazeError
from mazegen.formats.files import shown

from .source import SIGNATURES, Unrunnable, is_clutter, parse, read_python

_MOODLE = re.compile(r"(.+)_\d+_assignsubmission_")


class Submission(NamedTuple):
    """What gets a row of marks: a file, or a student's folder with nothing in it."""

    path: str
    student: str


class _File(NamedTuple):
    path: Path  # absolute
    text: str = ""
    defines: bool = False  # generate or solve, by itself
    imports: frozenset[str] = frozenset()  # without the standard library


def find_submissions(paths: Sequence[str]) -> tuple[list[Submission], list[str]]:
    """Return what is to be marked, and the files that only go with it: helpers, tests and data."""
    found = {Path(os.path.abspath(file)): file for path in paths for file in _files_in(path)}
    root = Path(os.path.commonpath([
        os.path.abspath(path if os.path.isdir(path) else os.path.dirname(path)) for path in paths]))
    owned = defaultdict[str, list[_File]](list)
    for path in found:
        owned[_owner(path, root)].append(_read(path))
    marked = set()
    for owner, files in owned.items():
        extras = {file.path for file in files if _is_extra(file, files, bool(owner))}
        marked |= {file.path for file in files} - extras or {files[0].path}
    return ([Submission(file, _student(path, root)) for path, file in found.items()
             if path in marked], [file for path, file in found.items() if path not in marked])


def _files_in(path: str) -> list[str]:
    """List the files under a folder, and any folder directly in it that holds none."""
    def walk(inner: Path) -> Iterator[Path]:
        if not os.path.isdir(inner):
            yield inner
        for folder, folders, names in os.walk(inner):
            folders[:] = [name for name in folders if not is_clutter(Path(folder, name))]
            yield from (file for name in names if not is_clutter(file := Path(folder, name))
                        and name != "__init__.py")

    if not os.path.isdir(path):
        return [path]
    try:
        entries = [entry for entry in Path(path).iterdir()
                   if not is_clutter(entry) and entry.name != "__init__.py"]
    except OSError:
        raise MazeError(f"cannot read the folder {shown(path)}") from None
    return sorted((str(file) for entry in entries for file in list(walk(entry)) or [entry]),
                  key=str.casefold)


def _owner(path: Path, root: Path) -> str:
    """Return the name of the student's own folder or Moodle prefix, or '' for a loose file."""
    parts = path.relative_to(root).parts
    moodle = next(filter(None, map(_MOODLE.match, reversed(path.parts))), None)
    return moodle[0] if moodle else parts[0] if parts[1:] or path.is_dir() else ""


def _student(path: Path, root: Path) -> str:
    return _MOODLE.sub(r"\1", _owner(path, root)) or path.stem


def _read(path: Path) -> _File:
    if path.suffix.lower() != ".py" or not path.is_file():
        return _File(path)
    try:
        text, _ = read_python(str(path))
        nodes = list(ast.walk(parse(text)))
    except (MazeError, Unrunnable):
        return _File(path)
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)} | {
        node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    modules = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    modules |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module}
    imports = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names
    return _File(path, text, not defined.isdisjoint(SIGNATURES), frozenset(imports - {path.stem}))


def _is_extra(file: _File, files: Sequence[_File], one_student: bool) -> bool:
    """Tell whether a file only goes with one of `files`, which lie together."""
    programs = [other for other in files if other.defines]
    if file.defines:
        return False
    if file.path.suffix.lower() != ".py":  # a report beside the code, or data that it names
        return (one_student and len(programs) == 1 and file.path.suffix != ".ipynb"
                or any(re.search(rf"[\"'/]{re.escape(file.path.name)}[\"']", program.text)
                       and file.path.suffix not in (".ipynb", ".zip", ".pdf")
                       for program in programs))
    is_test = any(program.path.stem in file.imports for program in programs)
    return is_test or any(_imports(other, file.path, one_student) for other in files)


def _imports(file: _File, path: Path, one_student: bool) -> bool:
    """Tell whether `file` imports `path`, which a course site may have renamed."""
    same_student = one_student or file.path.name.split("_")[0] == path.name.split("_")[0]
    return file.path != path and any(
        file.path.parent / name in (path.with_suffix(""), *path.parents)
        or same_student and re.search(rf"(^|_){name}( ?\(\d+\)|-\d+)?$", path.stem)
        for name in file.imports)
