"""The games, each loaded on first use."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import Any

from tutor.engine.advice import Advice
from tutor.engine.briefing import Briefing
from tutor.engine.coursework import Coursework, Misreading
from tutor.engine.game import Game
from tutor.engine.words import listed
from tutor.games.installed import Plugin, find_plugins

NAMES = tuple(sorted(module.name.replace("_", "-") for module in iter_modules(__path__) if module.ispkg))
"""The shipped games: each package here, be it source, compiled or zipped."""

_REGISTERED: dict[str, Game] = {}
_PACKAGES: dict[str, str] = {}


def register(game: Game, package: str = "") -> Game:
    """Lets files name a game that is declared elsewhere. Its `package` holds any coursework.py and advice.py."""
    if game.name in NAMES:
        raise ValueError(f"There is already a game called '{game.name}'")
    _REGISTERED[game.name], _PACKAGES[game.name] = game, package
    return game


def plugins() -> Mapping[str, Plugin]:
    """The games that installed packages declare."""
    return find_plugins(NAMES)


def names() -> tuple[str, ...]:
    """The shipped games, then any installed or registered."""
    return tuple(dict.fromkeys((*NAMES, *plugins(), *_REGISTERED)))


def names_to_match(typed: str) -> tuple[str, ...]:
    """Like `names`, but without the search for installed games when a shipped one is meant."""
    return NAMES if typed in NAMES else names()


def game_named(name: str) -> Game:
    """Raises BrokenGame for an installed game that cannot be loaded."""
    if name in _REGISTERED:
        return _REGISTERED[name]
    if name in NAMES:
        game: Game = import_module(f"{package_of(name)}.declaration").GAME
        return game
    if name in plugins():
        return plugins()[name].game()
    raise ValueError(f"There is no game called '{name}'. The games are: {', '.join(names())}")


def package_of(game_name: str) -> str:
    """Where a game's code is. Empty for one that was registered without a package."""
    if game_name in NAMES:
        return f"tutor.games.{game_name.replace('-', '_')}"
    if game_name in _REGISTERED:
        return _PACKAGES[game_name]
    return plugins()[game_name].package if game_name in plugins() else ""


def declared(game_name: str, module: str, name: str) -> Any:
    """What a module beside a game's declaration defines, loaded on first use. None if there is no such module."""
    if game_name not in ("", *NAMES) and game_name in plugins():
        return plugins()[game_name].load(module, name)
    package = package_of(game_name) if game_name else ""
    if not package or not find_spec(f"{package}.{module}"):
        return None
    return getattr(import_module(f"{package}.{module}"), name, None)


@cache
def coursework_for(game_name: str) -> Coursework:
    """A game's misreadings, drills, turns to umpire and fixes."""
    game = game_named(game_name)
    coursework: Coursework = declared(game_name, "coursework", "COURSEWORK") or Coursework()
    misreadings = {name: _with_habits(found, game) for name, found in coursework.misreadings.items()}
    return replace(coursework, misreadings=misreadings)


def _with_habits(misreading: Misreading, game: Game) -> Misreading:
    if not misreading.habits:
        return misreading
    others = listed(title for title, _ in misreading.habits)
    return replace(misreading, told=f"{misreading.told} Your way would be right in {others}, but not in {game.title}.")


@cache
def briefing_for(game_name: str) -> Briefing:
    """How a game is won, and how it stands. A game may leave that unsaid."""
    return declared(game_name, "briefing", "BRIEFING") or Briefing()


def advice_for(game_name: str) -> Advice:
    """A game's hints for the computer players and the coach. An edition with none takes its base game's."""
    game = game_named(game_name)
    advice: Advice | None = declared(game_name, "advice", "ADVICE")
    if advice is None and not game.base:
        raise ValueError(f"{game.title} has no advice for a computer player")
    return advice or advice_for(game.base)
