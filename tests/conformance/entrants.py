"""Each shipped game joins the suite with a file in games/ that sets ENTRANT."""

from importlib import import_module


def entrant(game_name):
    return import_module(f"tests.conformance.games.{game_name.replace('-', '_')}").ENTRANT
