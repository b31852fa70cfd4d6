"""Find what each student handed in, among the files and folders that a teacher names."""

import ast
import os
import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mazegen import MazeError

from ..shared.source import (SIGNATURES, Unrunnable, is_clutter, parse, read_python,
                             top_level_symbols)

_MOODLE = re.compile(r"(.+)_\d+_assignsubmission_")
_MAY_HOLD_CODE = ".zip", ".ipynb"  # so they get a row whatever lies beside them


class Submission(NamedTuple):
    """What gets a row of marks: a file, or a student's folder with nothing in it."""

    path: str
    student: str


class _File(NamedTuple):
    """A file that was handed in, with what can be told of it without running it."""

    path: Path  # absolute
    text: str = ""
    defines: bool = False  # it has a `generate` or a `solve` of its own
    imports: frozenset[str] = frozenset()  # without the standard library


def find_submissions(paths: Sequence[str]) -> tuple[list[Submission], list[str]]:
    """Return what is to be marked, and the files that only go with it: helpers, tests and data."""
    found = {Path(os.path.abspath(file)): file for path in paths for file in _files_in(path)}
    folders = [Path(os.path.abspath(path if os.path.isdir(path) else os.path.dirname(path)))
               for path in paths]
    depth = len(os.path.commonprefix([folder.parts for folder in folders]))  # of the class's folder
    owned = defaultdict[str, list[_File]](list)
    for path in found:
        owned[_owner(path, depth)].append(_read(path))
    marked = set()
    for owner, files in owned.items():
        extras = {file.path for file in files if _is_extra(file, files, bool(owner))}
        marked |= {file.path for file in files} - extras or {files[0].path}
    return ([Submission(file, _student(path, depth)) for path, file in found.items()
             if path in marked], [file for path, file in found.items() if path not in marked])


def _files_in(path: str) -> list[str]:
    """List the files under a folder, and any folder directly in it that holds none."""
    if not os.path.isdir(path):
        return [path]
    found: list[Path] = []
    own_folders: list[Path] = []
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if not is_clutter(Path(folder, name))]
        found += [file for name in names if os.path.isfile(file := Path(folder, name))
                  and not is_clutter(file) and name != "__init__.py"]
        if folder == path:
            own_folders = [Path(folder, name) for name in folders]
    filled = {parent for file in found for parent in file.parents}
    return sorted(map(str, [*found, *set(own_folders) - filled]), key=str.casefold)


def _owner(path: Path, depth: int) -> str:
    """Return the name of the student's own folder or Moodle prefix, or '' for a loose file."""
    parts = path.parts[depth:]
    moodle = next(filter(None, map(_MOODLE.match, reversed(path.parts))), None)
    return moodle[0] if moodle else parts[0] if parts[1:] or os.path.isdir(path) else ""


def _student(path: Path, depth: int) -> str:
    return _MOODLE.sub(r"\1", _owner(path, depth)) or path.stem


def _read(path: Path) -> _File:
    if path.suffix.lower() != ".py" or not os.path.isfile(path):
        return _File(path)
    try:
        text, _ = read_python(str(path))
        nodes = list(ast.walk(parse(text)))
    except (MazeError, Unrunnable):
        return _File(path)
    defines = any(symbol.get_name() in SIGNATURES and symbol.is_assigned()
                  for symbol in top_level_symbols(text))
    modules = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    modules |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module}
    imports = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names
    return _File(path, text, defines, frozenset(imports - {path.stem}))


def _is_extra(file: _File, files: Sequence[_File], one_student: bool) -> bool:
    """Tell whether a file only goes with one of `files`, which lie together."""
    programs, ending = [other for other in files if other.defines], file.path.suffix.lower()
    if file.defines or ending in _MAY_HOLD_CODE:
        return False
    if ending == ".py":
        is_test = any(program.path.stem in file.imports or _imports(file, program.path, one_student)
                      for program in programs)
        return is_test or any(_imports(other, file.path, one_student) for other in files)
    # With several programs, the folder may be a group's, and a PDF someone's only work.
    if one_student and len(programs) <= 1 and any(other.path.suffix == ".py" for other in files):
        return True
    quoted = re.compile(rf"[\"'/]{re.escape(file.path.name)}[\"']")
    return any(quoted.search(other.text) for other in files)


def _imports(file: _File, path: Path, one_student: bool) -> bool:
    """Tell whether `file` imports `path`, which a course site may have renamed."""
    same_student = one_student or file.path.name.split("_")[0] == path.name.split("_")[0]
    return file.path != path and any(
        file.path.parent / name in (path.with_suffix(""), *path.parents)
        or same_student and re.search(rf"(^|_){name}( ?\(\d+\)|-\d+)?$", path.stem)
        for name in file.imports)
