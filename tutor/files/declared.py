"""What each game declares for its owners, from modules that it need not have and that are loaded on first use."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache

from tutor.engine.components import CounterValues, MapFact, Reading
from tutor.engine.game import Game
from tutor.engine.house_rules import Changeable
from tutor.games import declared


@cache
def readings_of(game: Game) -> Mapping[str, Reading]:
    return {reading.overlay.name: reading for reading in declared(game.name, "readings", "READINGS") or ()}


@cache
def changeable_parts(game: Game) -> Mapping[str, Changeable]:
    return {part.name: part for part in declared(game.name, "house_rules", "CHANGEABLE") or ()}


@cache
def counter_values(game: Game) -> CounterValues:
    own: CounterValues | None = declared(game.name, "owned", "COUNTERS") or declared(game.base, "owned", "COUNTERS")
    return own or CounterValues(tuple(field.name for field in fields(game.unit_type) if field.name in ("cf", "ma")))


def map_facts(game: Game) -> tuple[MapFact, ...]:
    return tuple(declared(game.name, "owned", "MAP_FACTS") or declared(game.base, "owned", "MAP_FACTS") or ())
