"""The games, each loaded on first use."""

from importlib import import_module

from tutor.engine.coursework import Coursework
from tutor.engine.game import Game

NAMES = ("inchon",)


def game_named(name: str) -> Game:
    if name not in NAMES:
        raise ValueError(f"There is no game called '{name}'. The games are: {', '.join(NAMES)}")
    game: Game = import_module(f"tutor.games.{name.replace('-', '_')}.declaration").GAME
    return game


def coursework_for(game_name: str) -> Coursework:
    """A game's misreadings, drills, turns to umpire and fixes."""
    game = game_named(game_name)
    coursework: Coursework = import_module(f"tutor.games.{game.name.replace('-', '_')}.coursework").COURSEWORK
    return coursework
