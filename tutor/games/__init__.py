"""The games, each loaded on first use."""

from dataclasses import replace
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tutor.engine.advice import Advice
from tutor.engine.coursework import Coursework, Misreading
from tutor.engine.game import Game
from tutor.engine.words import listed

NAMES = tuple(sorted(path.parent.name.replace("_", "-") for path in Path(__file__).parent.glob("*/declaration.py")))
"""The shipped games: each folder here with a declaration."""

_REGISTERED: dict[str, Game] = {}
_PACKAGES: dict[str, str] = {}


def register(game: Game, package: str = "") -> Game:
    """Lets files name a game that is declared elsewhere. Its `package` holds any coursework.py and advice.py."""
    if game.name in NAMES:
        raise ValueError(f"There is already a game called '{game.name}'")
    _REGISTERED[game.name], _PACKAGES[game.name] = game, package
    return game


def names() -> tuple[str, ...]:
    """The shipped games, then any registered."""
    return (*NAMES, *_REGISTERED)


def game_named(name: str) -> Game:
    if name in _REGISTERED:
        return _REGISTERED[name]
    if name not in NAMES:
        raise ValueError(f"There is no game called '{name}'. The games are: {', '.join(NAMES)}")
    game: Game = import_module(f"tutor.games.{name.replace('-', '_')}.declaration").GAME
    return game


def declared(game_name: str, module: str, name: str) -> Any:
    """What a module beside a game's declaration defines, loaded on first use. None if there is no such module."""
    package = _PACKAGES.get(game_name) if game_name not in NAMES else f"tutor.games.{game_name.replace('-', '_')}"
    return (
        getattr(import_module(f"{package}.{module}"), name, None)
        if package and find_spec(f"{package}.{module}")
        else None
    )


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
    whose = listed(f"{title}'s" for title, _ in misreading.habits)
    return replace(misreading, told=f"{misreading.told} That is {whose} rule, not {game.title}'s.")


def advice_for(game_name: str) -> Advice:
    """A game's hints for the computer players and the coach. An edition with none takes its base game's."""
    game = game_named(game_name)
    advice: Advice | None = declared(game_name, "advice", "ADVICE")
    if advice is None and not game.base:
        raise ValueError(f"{game.title} has no advice for a computer player")
    return advice or advice_for(game.base)
