"""Find the files to mark among those that a teacher names."""

import ast
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from mazegen import MazeError
from mazegen.formats.files import shown

from .source import Unfit, parse, read_python, read_source

_NOT_SUBMITTED = (".", "__")  # as .git, __pycache__, __MACOSX and __init__.py begin


def find_submissions(paths: Iterable[str]) -> tuple[list[str], list[str]]:
    """The submissions, and the helpers: files with nothing to run, which another imports."""
    files = list({os.path.abspath(file): file for path in paths for file in _files(path)}.values())
    imported = {module for file in files for module in _imports(file)}
    helpers = [file for file in files if _is_helper(file, imported)]
    return [file for file in files if file not in helpers], helpers


def _files(path: str) -> list[str]:
    if not os.path.isdir(path):
        return [path]
    found = []
    for folder, inner, names in os.walk(path):
        inner[:] = [name for name in inner if not name.startswith(_NOT_SUBMITTED)
                    and not os.path.exists(os.path.join(folder, name, "pyvenv.cfg"))]
        found += [os.path.normpath(os.path.join(folder, name)) for name in names
                  if name.lower().endswith(".py") and not name.startswith(_NOT_SUBMITTED)]
    if not found:
        raise MazeError(f"the folder {shown(path)} holds no .py file")
    return sorted(filter(os.path.isfile, found), key=str.casefold)


def _imports(file: str) -> Iterator[Path]:
    """Where each module that it imports would be, without `.py`."""
    try:
        tree = parse(read_python(file))
    except (MazeError, Unfit):
        return
    for node in ast.walk(tree):
        names = ([alias.name for alias in node.names] if isinstance(node, ast.Import)
                 else [node.module or ""] if isinstance(node, ast.ImportFrom) else [])
        for name in {name.partition(".")[0] for name in names} - sys.stdlib_module_names:
            if name and name != Path(file).stem:
                yield Path(os.path.abspath(file)).parent / name


def _is_helper(file: str, imported: set[Path]) -> bool:
    path = Path(os.path.abspath(file))
    if imported.isdisjoint([path.with_suffix(""), *path.parents]):
        return False
    try:
        read_source(file)
    except (MazeError, Unfit):
        return True
    return False
