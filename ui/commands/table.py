"""The table of commands. Each is imported only once it is chosen, so that starting stays quick."""

from argparse import ArgumentParser, Namespace
from importlib import import_module
from typing import NamedTuple, Protocol, cast


class Module(Protocol):
    def arguments(self, parser: ArgumentParser, /) -> None: ...

    def run(self, args: Namespace, /) -> int: ...


class Subcommand(NamedTuple):
    module: str  # in this folder
    purpose: str

    def load(self) -> Module:
        return cast(Module, import_module(f".{self.module}", __package__))


MAIN_JOB = Subcommand("main_job",
                      "Make a maze, write it to a hex file, and animate it step by step.")
COMMANDS = {
    "init": Subcommand("init", "write a commented config file"),
    "view": Subcommand("view", "open a maze, a map or a graph; alone, it lists the examples"),
    "trace": Subcommand("trace",
                        "print a search's or a spanning tree's table, as exams ask for it"),
    "check": Subcommand("check", "judge maze files by the maze rules"),
    "export": Subcommand("export", "save a picture, an animation or a web page"),
    "stats": Subcommand("stats", "compare the generators and the solvers over many seeds"),
    "lesson": Subcommand("lesson", "open a prepared demonstration"),
    "worksheet": Subcommand("worksheet", "make printable exercises and their answer key"),
    "try": Subcommand("try_out", "check your own generator or solver, then animate it"),
}
