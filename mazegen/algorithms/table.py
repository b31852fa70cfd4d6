"""A table that loads each algorithm on first use, and finds it by any of its usual spellings."""

import re
from collections.abc import Iterator, Mapping
from importlib import import_module

from ..engine.algorithm import Algorithm
from ..errors import MazeError, nearest, quoted


class AlgorithmTable(Mapping[str, Algorithm]):
    """Algorithms by name. A variant, whose name has a colon, can be looked up but is not listed."""

    def __init__(self, modules: Mapping[str, str]) -> None:
        self._modules = modules
        self._loaded: dict[str, Algorithm] = {}

    def within(self, *folders: str) -> "AlgorithmTable":
        """Return the part of the table whose files are in some folders."""
        return AlgorithmTable({name: module for name, module in self._modules.items()
                               if module.partition(".")[0] in folders})

    def variants(self) -> list[str]:
        return [name for name in self._modules if ":" in name]

    def without(self, *names: str) -> "AlgorithmTable":
        return AlgorithmTable({name: module for name, module in self._modules.items()
                               if name not in names})

    def find(self, name: object, kind: str) -> Algorithm:
        """Return the algorithm that a user means, with any options that follow after colons.

        `auto` and `default` mean the first. `kind` is what a refusal calls the table's entries.
        """
        plain, *options = str(name).split(":")
        algorithm = self._spelled(plain) if isinstance(name, str) else None
        if algorithm is None:
            guess = nearest(plain.lower(), self)
            hint = f" (did you mean {guess}?)" if guess else ""
            raise MazeError(f"{quoted(plain)} is not a {kind}{hint}; choose from {', '.join(self)}")
        if not options:
            return algorithm
        if algorithm.with_options:
            return algorithm.with_options(options)
        known = {spelling: variant for variant in map(self.__getitem__, self.variants())
                 for spelling in (variant.name, *variant.aliases)
                 if spelling.startswith(f"{algorithm.name}:")}
        for spelling, variant in known.items():
            if _plain(spelling) == _plain(":".join([algorithm.name, *options])):
                return variant
        takes = f"only {next(iter(known)).partition(':')[2]}" if known else "none"
        raise MazeError(f"{quoted(name)} has an option that it cannot use; "
                        f"{algorithm.name} takes {takes}")

    def __getitem__(self, name: str) -> Algorithm:
        if name not in self._loaded:
            self._loaded[name] = import_module(f".{self._modules[name]}", __package__).ALGORITHM
        return self._loaded[name]

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name in self._modules

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._modules if ":" not in name)

    def __len__(self) -> int:
        return len(self._modules) - len(self.variants())

    def _spelled(self, name: str) -> Algorithm | None:
        """Return the algorithm that has a name or an alias, however that is punctuated."""
        if name in self:
            return self[name]
        if _plain(name) in ("auto", "default"):
            return next(iter(self.values()))
        return next((algorithm for algorithm in self.values()
                     if _plain(name) in map(_plain, (algorithm.name, *algorithm.aliases))), None)


def _plain(name: str) -> str:
    """Reduce a name, so that 'Hunt & Kill' and 'hunt_and_kill algorithm' come out the same."""
    spelled = name.lower().replace("*", "star").replace("&", "and")
    return re.sub(r"[\W_]+", "", spelled).removesuffix("algorithm").removesuffix("s")
