"""The games, each loaded on first use."""

from importlib import import_module
from pathlib import Path

from tutor.engine.advice import Advice
from tutor.engine.coursework import Coursework
from tutor.engine.game import Game

NAMES = tuple(sorted(path.parent.name.replace("_", "-") for path in Path(__file__).parent.glob("*/declaration.py")))
"""The shipped games: each folder here with a declaration."""

_REGISTERED: dict[str, Game] = {}


def register(game: Game) -> Game:
    """Lets files name a game that is declared elsewhere."""
    if game.name in NAMES:
        raise ValueError(f"There is already a game called '{game.name}'")
    _REGISTERED[game.name] = game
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


def coursework_for(game_name: str) -> Coursework:
    """A game's misreadings, drills, turns to umpire and fixes."""
    game = game_named(game_name)
    coursework: Coursework = import_module(f"tutor.games.{game.name.replace('-', '_')}.coursework").COURSEWORK
    return coursework


def advice_for(game_name: str) -> Advice:
    """A game's hints for the computer players and the coach."""
    game = game_named(game_name)
    advice: Advice = import_module(f"tutor.games.{game.name.replace('-', '_')}.advice").ADVICE
    return advice
