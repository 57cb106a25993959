"""Section 11: carrying out raids, evacuations, sea transport and landings."""

from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import SOUTH, Unit
from tutor.games.korea95.model.stacks import naval_unit
from tutor.games.korea95.model.state import Pos, using
from tutor.games.korea95.play.entering import relocate
from tutor.games.korea95.rules.landings import offshore_hex, to_sea
from tutor.games.korea95.rules.militia import enemy_occupied
from tutor.games.korea95.rules.naval import MP_ASHORE
from tutor.games.korea95.rules.stacking import arrival_stack_faults
from tutor.kit.menu import told


def raid(position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    return relocate(using(position, "raid"), [unit], [to], moved=True, limit=MP_ASHORE, journey="raid")


def evacuate(position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    return relocate(using(position, "uw-evacuation"), [unit], [to], moved=True, limit=Fraction(0), journey="evacuation")


def embark(position: Pos, unit: Unit) -> Pos:
    position = to_sea(position, unit, "sea").with_state(embarked=(*position.state.embarked, unit.size))
    return position if unit.is_marine else using(position, "sea-transport")


def withdraw(position: Pos, unit: Unit) -> Pos:
    position = to_sea(position, unit, "evacuated").with_state(evacuated=(*position.state.evacuated, unit.size))
    return using(position, "marine-evacuation")


def land(position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    opposed = to in enemy_occupied(position, SOUTH)
    where = (offshore_hex(position, to) if opposed else None) or to
    position = using(position, "landing").with_state(beach=to, ashore=(*position.state.ashore, unit.size))
    position = position.updating(ids(filter(None, [naval_unit(position)])), hex=where)
    return relocate(
        position,
        [unit],
        [where],
        moved=True,
        limit=MP_ASHORE,
        journey="landing",
        supplied_by="landing",
        landing=to if opposed else None,
    )


@part
def strand(position: Pos, unit: Unit) -> Steps[Pos]:
    """For marines still offshore when combat is over."""
    text = f"{unit.id} has not got ashore, and returns to the At Sea box."
    return told(to_sea(position, unit, "sea"), Reason("11.352", text, caveat="our reading"))


def settle_landing(position: Pos, *, combat_over: bool) -> Steps[Pos]:
    """Marines still offshore walk onto an empty beach before combat; after it they go back to the At Sea box."""
    for unit in [unit for unit in position.of(SOUTH) if unit.landing]:
        beach = unit.landing or unit.hex
        if beach not in enemy_occupied(position, SOUTH) and not arrival_stack_faults(position, beach, [unit]):
            position = yield from relocate(position, [unit], [beach], landing=None)
            text = f"{beach} is clear, so {unit.id} goes ashore."
            yield from told(position, Reason("11.352", text, caveat="our reading"))
        elif combat_over:
            position = yield from strand(position, unit)
    won, ship = position.state.beach, naval_unit(position)
    if won and ship and ship.hex != won and (marines := ids(u for u in position.at(won) if u.is_marine)):
        position = position.updating([ship.id], hex=won)
        yield from told(position, Reason("11.352", f"{ship.id} joins {listed(marines)} in {won}.", (won,)))
    return position
