"""Misreadings of what the weather does to aircraft and marches."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from tutor.engine.coursework import Misreading
from tutor.engine.ruling import Ruling
from tutor.games.yalu.model.counters import UN, Unit, enemy_of
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.movement import allowance
from tutor.games.yalu.rules.weather import air_allowance, effect

_TOPICS = ("weather",)
Allowance = Callable[[Pos, Unit], Ruling[Fraction]]


def _other_sides_chart(usual: Allowance, position: Pos, unit: Unit) -> Ruling[Fraction]:
    found = usual(position, unit)
    own, other = (effect(position, f"{side.lower()}-mp-lost").value for side in (unit.side, enemy_of(unit.side)))
    return found if unit.is_guerrilla or unit.is_garrison else replace(found, value=found.value + own - other)


def _guerrillas_too(usual: Allowance, position: Pos, unit: Unit) -> Ruling[Fraction]:
    found = usual(position, unit)
    lost = effect(position, "communist-mp-lost").value if unit.is_guerrilla else 0
    return replace(found, value=found.value - lost)


MISREADINGS = (
    Misreading(
        "one-weather-chart",
        "Weather slows both sides alike",
        "4.2",
        _TOPICS,
        "You took off the MP that the other side loses.",
        "Each side has a Weather Effects Chart of its own. Read the one for the unit that is moving.",
        allowance.amended(_other_sides_chart),
    ),
    Misreading(
        "weather-slows-guerrillas",
        "Weather slows guerrillas",
        "16.2",
        _TOPICS,
        "You let the weather shorten a guerrilla's move.",
        "A guerrilla moves by the hex, and not by MP. Neither ground nor weather changes how far.",
        allowance.amended(_guerrillas_too),
    ),
    Misreading(
        "one-air-allowance",
        "The UN has as much air in both player-turns",
        "12.3.1",
        _TOPICS,
        "You gave the UN its offensive air in the Communist player-turn.",
        "The defensive figure is for the Communist player-turn. The offensive one is for the UN's own.",
        air_allowance.amended(lambda usual, p, player_turn: usual(p, UN)),
    ),
)
