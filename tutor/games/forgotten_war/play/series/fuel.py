"""OCS 12.5: fuelling a formation or an HQ."""

from collections.abc import Iterable

from tutor.engine.deeds import Deed
from tutor.engine.procedure import Pick
from tutor.engine.ruling import Ruling
from tutor.games.forgotten_war.model.counters import Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.play.actions import offered, told
from tutor.games.forgotten_war.rules.series.fuel import GROUP_FUEL, UNIT_FUEL, burns_fuel, fuel_many


def fuel_actions(position: Pos, movers: Iterable[Unit]) -> tuple[Deed, ...]:
    thirsty = [unit for unit in movers if burns_fuel(position, unit) and not (unit.fuelled or unit.has_fuel)]
    able = [unit for unit in thirsty if unit.formation]
    if any(unit.is_independent for unit in thirsty):
        able += [unit for unit in combat_units(position, thirsty[0].side) if unit.is_hq and not unit.fuelled]

    def ruling(pick: Pick) -> Ruling[Pos]:
        return fuel_many(position, position.units[pick.units[0]])

    how = f"Click an HQ, or a unit of a formation. A lone unit pays its {UNIT_FUEL}T as it moves."
    return offered(
        position,
        "fuel",
        f"Fuel ({sp_words(GROUP_FUEL)})",
        how,
        list(dict.fromkeys(able)),
        lambda p: ruling(p).faults,
        lambda p: told(ruling(p)),
        group="one",
    )
