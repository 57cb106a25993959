"""Games that other packages bring, found by their entry points. Nothing here imports one before it is asked for."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from traceback import extract_tb
from typing import Any

from tutor.engine.game import Game

GROUP = "wargame_rules_tutor.games"


class BrokenGame(ValueError):
    """An installed game cannot be loaded. The message names its package and the cause."""


@dataclass(frozen=True)
class Plugin:
    name: str
    package: str
    """Holds declaration.py and the modules beside it, and the folders scenarios/NAME and lessons/NAME."""
    distribution: str
    """As pip knows it."""

    @cached_property
    def folder(self) -> Path | None:
        """The package's, if it is there."""
        try:
            spec = find_spec(self.package)
        except Exception:  # Finding a.b runs the code of a. `load` reports the cause.
            return None
        places = list(spec.submodule_search_locations or ()) if spec else []
        return Path(places[0]).resolve() if places else None

    def broken(self, cause: str) -> BrokenGame:
        return BrokenGame(
            f"The game '{self.name}' cannot be loaded: {cause}. "
            f"Mend, upgrade or uninstall the package {self.distribution}. The other games are not affected."
        )

    def load(self, module: str, name: str) -> Any:
        """What one of its modules defines. None if it has no such module or name."""
        path = f"{self.package}.{module}"
        try:
            return getattr(import_module(path), name, None) if find_spec(path) else None
        except Exception as error:
            own = [frame for frame in extract_tb(error.__traceback__) if self._holds(frame.filename)]
            where = f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""
            raise self.broken(f"{type(error).__name__}: {error}{where}") from error

    def game(self) -> Game:
        game = self.load("declaration", "GAME")
        if not isinstance(game, Game):
            raise self.broken(f"{self.package} has no declaration.py that sets GAME to a Game")
        if game.name != self.name:
            raise self.broken(f"its entry point is called '{self.name}', but its GAME is called '{game.name}'")
        return game

    def _holds(self, file: str) -> bool:
        return self.folder is not None and Path(file).resolve().is_relative_to(self.folder)


@cache
def find_plugins(taken: tuple[str, ...]) -> Mapping[str, Plugin]:
    """By name. This reads every installed package's metadata, so the shipped games are served without it."""
    from importlib.metadata import entry_points

    found: dict[str, Plugin] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value)):
        package = entry.value.partition(":")[0].strip().removesuffix(".declaration")
        plugin = Plugin(entry.name, package, entry.dist.name if entry.dist else package)
        if plugin.name in taken or found.setdefault(plugin.name, plugin) != plugin:
            cause = f"The package {plugin.distribution} is left out: there is already a game called '{plugin.name}'"
            warnings.warn(cause, stacklevel=1)
    return found
