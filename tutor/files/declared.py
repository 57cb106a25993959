"""What each game declares for its owners, from modules that it need not have and that are loaded on first use."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from tutor import games
from tutor.engine.components import CounterValues, MapFact, Reading
from tutor.engine.game import Game


def _declared(game_name: str, module: str, name: str) -> Any:
    path = f"tutor.games.{game_name.replace('-', '_')}.{module}"
    return getattr(import_module(path), name, None) if game_name in games.NAMES and find_spec(path) else None


@cache
def readings_of(game: Game) -> Mapping[str, Reading]:
    return {reading.overlay.name: reading for reading in _declared(game.name, "readings", "READINGS") or ()}


@cache
def counter_values(game: Game) -> CounterValues:
    own: CounterValues | None = _declared(game.name, "owned", "COUNTERS") or _declared(game.base, "owned", "COUNTERS")
    return own or CounterValues(tuple(field.name for field in fields(game.unit_type) if field.name in ("cf", "ma")))


def map_facts(game: Game) -> tuple[MapFact, ...]:
    return tuple(_declared(game.name, "owned", "MAP_FACTS") or _declared(game.base, "owned", "MAP_FACTS") or ())
