"""Misreadings of morale checks, and of who may regroup."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.morale import cannot_regroup, ground_number, morale
from tutor.games.yalu.rules.movement import cost_column
from tutor.games.yalu.rules.supply import in_supply
from tutor.games.yalu.rules.weather import air_allowance, air_left

_TOPICS = ("morale",)
Number = Callable[..., Ruling[int]]
Barred = Callable[[Pos, Unit], Reason | None]


def _ground_reversed_for(side: str) -> Number:
    def amended(usual: Number, position: Pos, unit: Unit) -> Ruling[int]:
        found = usual(position, unit)
        return replace(found, value=-found.value) if unit.side == side else found

    return amended


def _terrain_anyway(usual: Number, position: Pos, unit: Unit) -> Ruling[int]:
    found = usual(position, unit)
    if found.value or unit.is_ship:
        return found
    cost = int(cell(position, "terrain", position.board.terrain[unit.hex], cost_column(position, unit)).value)
    return replace(found, value=-cost if unit.side == UN else cost)


def _unflown_only(usual: Number, position: Pos, unit: Unit) -> Ruling[int]:
    found, flown = usual(position, unit), air_allowance(position, position.side).value - air_left(position)
    return replace(found, value=found.value + (-flown if unit.side == UN else flown))


def _no_air_for_communists(usual: Number, position: Pos, unit: Unit) -> Ruling[int]:
    found = usual(position, unit)
    return found if unit.side == UN else replace(found, value=found.value + air_allowance(position, COMMUNIST).value)


def _cut_off_or_not(usual: Barred, position: Pos, unit: Unit) -> Reason | None:
    waiting = unit.neutralized and not unit.regrouping
    if waiting and unit.side == UN and not in_supply(position, unit):
        return None
    return usual(position, replace(unit, isolated=False))


def _blizzard_stops_all(usual: Barred, position: Pos, unit: Unit) -> Reason | None:
    snowed = fault("5.3.4", f"{unit.id} cannot regroup in a blizzard.")
    return usual(position, unit) or (snowed if position.state.weather == "blizzard" else None)


MISREADINGS = (
    Misreading(
        "terrain-steadies-the-un",
        "Rough ground raises UN morale",
        "15.6.1",
        _TOPICS,
        "You added the cost of the hex to a UN unit's morale number.",
        "The UN subtracts the MP cost of the unit's hex. Its troops are steadiest on a road, a railroad or the coast.",
        ground_number.amended(_ground_reversed_for(UN)),
    ),
    Misreading(
        "terrain-shakes-communists",
        "Rough ground lowers Communist morale",
        "15.5.2",
        _TOPICS,
        "You took the cost of the hex off a Communist unit's morale number.",
        "The Communists add the MP cost of the unit's hex. It is the UN that subtracts it.",
        ground_number.amended(_ground_reversed_for(COMMUNIST)),
    ),
    Misreading(
        "terrain-counts-on-roads",
        "Terrain counts for morale on a road or coast",
        "15.6.1",
        _TOPICS,
        "You counted the terrain of a hex that has a road, a railroad or a coast.",
        "For morale, a hex with a road, a railroad or a coast counts as 0. Its terrain makes no difference.",
        ground_number.amended(_terrain_anyway),
    ),
    Misreading(
        "only-unflown-air-counts",
        "Only unused air units count for morale",
        "15.6.1",
        _TOPICS,
        "You counted only the air units that had not flown.",
        "Morale counts all the air that the weather allowed. It does not matter whether it has flown.",
        morale.amended(_unflown_only),
    ),
    Misreading(
        "air-spares-communists",
        "UN air does not affect Communist morale",
        "15.5.2",
        _TOPICS,
        "You left the UN's air units out of a Communist check.",
        "The Communists subtract the UN's defensive air units. The UN adds its offensive ones.",
        morale.amended(_no_air_for_communists),
    ),
    Misreading(
        "isolated-regroup",
        "An isolated unit may regroup",
        "15.4.1",
        _TOPICS,
        "You let an isolated unit regroup.",
        "An isolated unit of either side cannot regroup. It must get back into supply first.",
        cannot_regroup.amended(_cut_off_or_not),
    ),
    Misreading(
        "blizzard-stops-all-regrouping",
        "Nobody regroups in a blizzard",
        "5.3.4",
        _TOPICS,
        "You let a blizzard stop a unit from regrouping where it does not.",
        "A blizzard stops only UN units from regrouping. Even they may regroup unless north of the Weather Line.",
        cannot_regroup.amended(_blizzard_stops_all),
    ),
)
