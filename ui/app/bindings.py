"""The table of commands. It drives the keys, the hint line, the help menu and docs/keys.md."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from . import actions
from .modes.menu import Choice, Menu

if TYPE_CHECKING:
    from .app import App

Action = Callable[["App"], object]


class Command(NamedTuple):
    keys: tuple[str, ...]
    help: str
    modes: tuple[str, ...]
    action: Action
    hint: str = ""  # for the hint line, where earlier commands win the room
    instant: bool = False  # it need not wait for the maze to be made
    when: Callable[["App"], object] = lambda app: True

    @property
    def key(self) -> str:
        return self.keys[0]


ARROWS = "Up", "Right", "Down", "Left"

WATCH, RACE, PLAY, EDIT, PICK = ("watch",), ("race",), ("play",), ("edit",), ("pick",)
QUESTION, MENU, PAGE, PROMPT = ("question",), ("menu",), ("page",), ("prompt",)
SHOWS = WATCH + RACE
MAZES = SHOWS + PLAY + EDIT
VIEWS = MAZES + PICK + QUESTION


def mode(method: str, *args: object) -> Action:
    """Call a method of the mode on top."""
    return lambda app: getattr(app.top, method)(*args)


def player(method: str, *args: object) -> Action:
    return lambda app: getattr(getattr(app.top, "player"), method)(*args)


def opens(module: str, function: str) -> Action:
    """Call a function of `modes`, whose module loads only then, to keep the start quick."""
    return lambda app: getattr(import_module(f".modes.{module}", __package__), function)(app)


def open_help(app: "App") -> None:
    choices = [Choice(command.key, command.help, partial(app.run, command), keys=command.keys)
               for command in offered(app) if command.action is not open_help]
    half = (len(choices) + 1) // 2
    app.open(Menu(app, "Keys", [choices[:half], choices[half:]]))


def _coloured(app: "App") -> bool:
    return bool(app.look.colours)


def _has_steps(app: "App") -> bool:
    return bool(getattr(app.top, "player").total)


def _too_large(app: "App") -> bool:
    return not all(view.whole for view in app.base.views())


def _compass(method: str, help: str, modes: tuple[str, ...], *keys: tuple[str, ...],
             **options: Any) -> list[Command]:
    """A command for each way. Only the first has the hint."""
    hint = options.pop("hint", "")
    return [Command(spellings, help.format(name), modes, mode(method, way), "" if way else hint,
                    instant=True, **options)
            for way, (name, spellings) in enumerate(zip(("north", "east", "south", "west"), keys))]


_time = partial(Command, modes=SHOWS, when=_has_steps)
_now = partial(Command, instant=True)

COMMANDS: list[Command] = [
    *_compass("move", "go {}", PLAY + EDIT + PICK, *zip(ARROWS), hint="arrows move"),
    Command(("n", "Space"), "hint: the next few steps", PLAY, mode("hint"), "hint"),
    _now(("Home", "0"), "start again", PLAY, mode("restart"), "restart"),
    *_compass("toggle", "open or close the {} wall", EDIT,
              *zip("NESW", (f"Shift-{arrow}" for arrow in ARROWS)), hint="NESW wall"),
    _now(("d", "Space"), "put down or take up mud", EDIT, mode("toggle_mud"), "mud"),
    _now(("I",), "put the entry here", EDIT, mode("place", "entry"), "I/O ends"),
    _now(("O",), "put the exit here", EDIT, mode("place", "exit")),
    _now(("u",), "undo", EDIT, mode("undo"), "undo"),
    _now(("U",), "redo", EDIT, mode("redo")),
    Command(("Enter", "f", "F"), "pour the paint here", PICK, mode("flood"), "pour"),
    _now(("PgDn", "Down", "Right", "Enter", "Space", "n"), "reveal the answer", QUESTION,
         mode("answer", None), "reveal"),
    _now(("Up", "PgUp"), "up", MENU + PAGE, mode("scroll", -1), "arrows move",
         when=lambda app: getattr(app.top, "scrolls")),
    _now(("Down", "PgDn"), "down", MENU + PAGE, mode("scroll", 1)),
    _now(("Left", "Right"), "the other column", MENU, mode("cross")),
    _now(("Enter", "Space"), "choose", MENU, mode("choose"), "choose"),
    _now(("Enter",), "accept", PROMPT, mode("accept"), "accept"),

    _now(("r", "1"), "new maze", MAZES, mode("renew"), "new"),
    _now(("R",), "the maze before", MAZES, actions.earlier_maze,
         when=lambda app: app.maker.history),
    Command(("p", "2"), "show or hide the path", MAZES, actions.toggle_path, "path"),
    _now(("c", "3"), "next wall colour", VIEWS, partial(actions.recolour, wall=1), "colour",
         when=_coloured),
    _now(("C",), "next pattern colour", VIEWS, partial(actions.recolour, pattern=1),
         when=_coloured),
    _now(("a",), "choose a generator", MAZES, opens("choices", "choose_generator"), "algorithm"),
    _now(("e",), "lesson panel", WATCH, actions.toggle_panel, "explain"),
    _now(("L",), "lessons", MAZES, opens("lesson", "choose_lesson"), "lessons"),
    _now(("s",), "choose a solver", MAZES, opens("choices", "choose_solver"), "solve"),
    _now(("o",), "options: size, seed, mud...", MAZES, opens("options", "choose_option"),
         "options"),
    _now(("v",), "race", MAZES, opens("choices", "choose_racers"), "race"),
    Command(("n",), "predict the next step", WATCH, opens("question", "ask"), "predict",
            when=_has_steps),
    Command(("f",), "colour flood", MAZES, mode("flood"), "flood"),
    Command(("F",), "flood from a chosen cell", WATCH, opens("cursor", "pick_source")),
    Command(("i",), "figures and algorithm card", WATCH + PLAY + EDIT, opens("info", "show_info"),
            "info"),
    Command(("i",), "show or hide the scoreboard", RACE, mode("toggle_scores"), "scores"),
    Command(("g",), "play: walk it yourself", SHOWS + EDIT, opens("play", "start"), "play"),
    Command(("x",), "edit walls, mud, endpoints", SHOWS + PLAY, opens("edit", "start"), "edit"),
    Command(("w",), "save or export", WATCH + PLAY + EDIT, opens("saving", "choose_format"),
            "save"),
    _now(("t",), "next theme", VIEWS, actions.next_theme, when=lambda app: app.appearance.colours),
    _now(("y",), "next style", VIEWS, actions.next_style, when=lambda app: app.appearance.unicode),

    _time(("Space",), "pause or resume", action=player("toggle"), instant=True),
    _time(("Right",), "one step forward", action=player("step", 1)),
    _time(("Left",), "one step back", action=player("step", -1)),
    _time(("PgDn", "Down"), "next notable step", action=player("notable", 1)),
    _time(("PgUp", "Up"), "previous notable step", action=player("notable", -1)),
    _time(("Home", "0"), "go to the start", action=player("seek", 0)),
    _time(("End", "Enter"), "go to the end", action=player("step", 1 << 62)),
    _time(("B", "b"), "play backwards", action=player("toggle_backwards")),
    _time(("+", "="), "faster", action=partial(actions.change_speed, factor=2), instant=True),
    _time(("-",), "slower", action=partial(actions.change_speed, factor=0.5), instant=True),
    _now(("z",), "zoom in", VIEWS, mode("zoom", 1)),
    _now(("Z",), "zoom out", VIEWS, mode("zoom", -1)),
    *_compass("pan", "pan {}", VIEWS, *zip("kljh"), when=_too_large),

    _now(("Esc",), "back", VIEWS + MENU + PAGE + PROMPT, mode("back"), "back",
         when=lambda app: app.top.can_go_back),
    _now(("?", "m"), "every key, as a menu", VIEWS, open_help, "more"),
    _now(("q", "4"), "quit", VIEWS + MENU + PAGE, actions.quit_, "quit"),
]


def offered(app: "App", wanted: Callable[[Command], object] = bool) -> list[Command]:
    """The commands that work just now."""
    return [command for command in filter(wanted, COMMANDS)
            if app.top.name in command.modes and command.when(app)]


def find(app: "App", key: str) -> Command | None:
    return next(iter(offered(app, lambda command: key in command.keys)), None)


def hints(app: "App") -> tuple[list[tuple[str, str]], int]:
    """Keys and labels for the hint line, and how many at its end must always show."""
    usual = map(_hint, offered(app, lambda command: command.hint))
    first = [*(app.guide.hints() if app.guide else []), *app.top.hints()]
    rest = [(key, label) for key, label in usual if key not in dict(first)]
    essential = sum(key in ("Esc", "?", "q") for key, _ in rest)
    return [(key, label) for key, label in first if label] + rest, essential


def _hint(command: Command) -> tuple[str, str]:
    """A hint of two words names its own keys."""
    keys, _, label = command.hint.rpartition(" ")
    return keys or command.key, label
