"""Combine a config file with flags, and report every problem at once."""

import os
import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from mazegen import MazeError
from mazegen.algorithms import find_generator
from mazegen.engine.algorithm import NEEDS
from mazegen.errors import nearest, quoted
from mazegen.formats.files import read_text, shown
from mazegen.formats.lines import is_tiled_maze
from mazegen.worlds.blank import places_of
from mazegen.worlds.world import Trait

from .keys import KEYS, SPELLINGS, Key
from .lines import MAX_FILE_BYTES, Complaints, KeyValue, read_lines
from .settings import Settings

MOST_UNKNOWN_KEYS = 12


class Given(NamedTuple):
    value: Any
    line: int | None  # None for a flag


def add_flags(parser: ArgumentParser, without: Collection[str] = (),
              unlisted: Collection[str] = ()) -> None:
    """Add a flag for each config key. The `unlisted` ones are taken, but `--help` omits them."""
    group = parser.add_argument_group("settings, with examples (they override those of a config)")
    for key in KEYS.values():
        if key.name not in without:
            aliases = [f"--{key.alias.lower()}"] if key.alias else []
            group.add_argument(key.flag, *aliases, metavar=key.example,
                               help=SUPPRESS if key.name in unlisted else key.help)


def load(path: str | None, args: Namespace | None = None,
         defaults: Settings = Settings()) -> tuple[Settings, list[str]]:
    """Return the settings from a config, if there is one, and from flags; and any notices."""
    problems, notices = Complaints(shown(path or "")), list[str]()
    typed = {name: value for name, key in KEYS.items()
             if (value := getattr(args, key.field, None)) is not None}
    from_file: dict[str, Given] = {}
    if path is not None:
        text = read_text(path, MAX_FILE_BYTES)
        lines = [line for line in read_lines(text, problems) if line.key != "["]
        if is_tiled_maze(text) or not ("WIDTH" in typed or "WIDTH" in text.upper()):
            _refuse_a_world(path)
        _check_names(lines, typed, problems, notices)
        from_file = parse_lines(lines, problems, notices, overridden=typed)
    flags = {}
    for name, value in typed.items():
        try:
            flags[name] = Given(KEYS[name].parse(value), None)
        except MazeError as error:
            problems.add(None, f"{KEYS[name].flag}: {error}")
    # What could not be read has been reported, and must not be judged by its default.
    unread = {name for name, key in KEYS.items() if name not in flags and (
        name in typed or (path is not None and key.required and name not in from_file))}
    settings = apply(apply(defaults, from_file), flags)
    check_geometry(settings, {**from_file, **flags}, problems, unread)
    problems.check()
    return settings, notices


def is_config(path: str) -> bool:
    """Tell whether a file sets a maze's size, as no world's file does."""
    try:
        text = read_text(path, MAX_FILE_BYTES) if os.path.isfile(path) else ""
    except MazeError:
        return False
    return bool(re.search(r"^[^\w\n]*(width|height) *=", text, re.IGNORECASE | re.MULTILINE)
                and "{" not in text)  # DOT has such attributes too


def parse_lines(lines: Iterable[KeyValue], problems: Complaints, notices: list[str] | None = None,
                overridden: Collection[str] = ()) -> dict[str, Given]:
    """Return the values of our keys. Without `notices`, no bad value is forgiven."""
    given: dict[str, Given] = {}
    read: set[tuple[str, str]] = set()
    for line in lines:
        key = SPELLINGS.get(line.key)
        if key is None or (key.name, line.value) in read:
            continue
        read.add((key.name, line.value))
        if not line.value.strip() and not key.required and key.name != "SEED":
            continue
        try:
            given[key.name] = _parse(key, line, given.get(key.name))
        except MazeError as error:
            if key.name in overridden:
                continue
            if key.forgiving and notices is not None and key.name not in given:
                notices.append(f"{problems.file_name}, line {line.number}: {line.key}: {error}; "
                               "using the default")
            else:
                problems.add(line.number, f"{line.key}: {error}")
    return given


def apply(settings: Settings, given: dict[str, Given]) -> Settings:
    """Return the settings with some values changed. Endpoints in corners follow a new size."""
    fields = {name.lower(): item.value for name, item in given.items()}
    if "pattern" in fields:
        fields.setdefault("pattern_file", None)
    return settings.resized(fields.get("width", settings.width),
                            fields.get("height", settings.height))._replace(**fields)


def check_geometry(settings: Settings, given: dict[str, Given], problems: Complaints,
                   unread: Collection[str] = (), line: int | None = None) -> None:
    """Check the rules that join several keys. A key that was not given is blamed on `line`."""
    def report(error: MazeError, *names: str) -> None:
        name = next((name for name in names if name in given), names[0])
        place = given[name].line if name in given else line
        problems.add(place, f"{KEYS[name].flag if place is None else name}: {error}")

    if "WIDTH" in unread or "HEIGHT" in unread or "GRID" in unread:
        return
    try:
        places = places_of(settings.grid, settings.width, settings.height)
    except MazeError as error:
        is_too_narrow = settings.width < 2 <= settings.height
        return report(error, "WIDTH" if is_too_narrow else "HEIGHT", "WIDTH")
    if settings.grid != "square" and Trait.SQUARE in find_generator(settings.algorithm).needs:
        report(MazeError(f"{settings.algorithm} needs {NEEDS[Trait.SQUARE]}"), "ALGORITHM", "GRID")
    ends = dict(zip(("entry", "exit"), places.endpoints(settings.entry, settings.exit)))
    checks = [[name] for name in ends if name.upper() not in unread]
    if len(checks) == 2 and ends["entry"] == ends["exit"]:
        checks = [["exit", "entry"]]
    for names in checks:
        try:
            places.check_endpoints(**{name: ends[name] for name in names})
        except MazeError as error:
            report(error, *map(str.upper, names))


def _refuse_a_world(path: str) -> None:
    """Raise MazeError if a file that was given as a config is a maze, a map or a graph."""
    from mazegen.formats.detection import format_of  # late, to keep the start quick

    if found := format_of(path):
        raise MazeError(f"{shown(path)} is {found.title}, not a config; open it with `view`, or "
                        "give it to `export` with --maze")


def _parse(key: Key, line: KeyValue, earlier: Given | None) -> Given:
    if line.fault:
        raise MazeError(f"{quoted(line.value)} cannot be read: {line.fault}")
    value = key.parse(line.value)
    if earlier and earlier.value != value:
        raise MazeError(f"{quoted(line.value)} differs from the value on line {earlier.line}; "
                        "keep one of the two")
    return earlier or Given(value, line.number)


def _check_names(lines: list[KeyValue], typed: Collection[str], problems: Complaints,
                 notices: list[str]) -> None:
    """Report each required key that is missing, and add one notice of the unknown keys."""
    present = {SPELLINGS[line.key].name for line in lines if line.key in SPELLINGS}
    unknown = {line.key: line for line in lines if line.key not in SPELLINGS}
    guesses = {name: nearest(name, KEYS.keys() - present)
               for name in list(unknown)[:MOST_UNKNOWN_KEYS]}
    for key in KEYS.values():
        if key.required and key.name not in {*present, *typed}:
            typo = next((unknown[name] for name in guesses if guesses[name] == key.name), None)
            problems.add(typo.number if typo else 0, f"{key.name} is missing; " + (
                f"is {quoted(typo.key)} a misspelling of it?" if typo
                else f"add a line such as {key.name}={key.example}"))
    if unknown:
        listed = [quoted(name, 30)[1:-1] + (f" (did you mean {guess}?)" if guess else "")
                  for name, guess in guesses.items()]
        more = f" and {len(unknown) - len(listed)} more" if len(unknown) > len(listed) else ""
        notices.append(f"{problems.file_name}: unknown keys ignored: {', '.join(listed)}{more}")
