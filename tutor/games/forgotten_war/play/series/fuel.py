"""OCS 12.5: fuelling a formation or an HQ."""

from collections.abc import Iterable

from tutor.games.forgotten_war.model.counters import Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.rules.series.fuel import GROUP_FUEL, UNIT_FUEL, burns_fuel, fuel_many
from tutor.kit.actions import unit_action
from tutor.kit.menu import Action


def fuel_action(position: Pos, movers: Iterable[Unit]) -> Action:
    thirsty = [unit for unit in movers if burns_fuel(position, unit) and not (unit.fuelled or unit.has_fuel)]
    able = [unit for unit in thirsty if unit.formation]
    if any(unit.is_independent for unit in thirsty):
        able += [unit for unit in combat_units(position, thirsty[0].side) if unit.is_hq and not unit.fuelled]

    how = f"Click an HQ, or a unit of a formation. A lone unit pays its {UNIT_FUEL}T as it moves."
    label = f"Fuel ({sp_words(GROUP_FUEL)})"
    return unit_action(
        position, "fuel", label, how, dict.fromkeys(able), lambda p, u: fuel_many(p, u).faults, fuel_many
    )
