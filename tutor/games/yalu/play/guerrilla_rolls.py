"""The rolls that guerrillas make, and those made against them."""

from tutor.engine.grid import Hex
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import dice, listed
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.state import Pos, guerrilla_hexes
from tutor.games.yalu.rules.guerrillas import AMBUSH_ROLL, HUNT_ROLLS, ambushers, bands, hunters
from tutor.kit.menu import told


def ambush(position: Pos, unit: Unit, hex_: Hex) -> Steps[bool]:
    """Is the unit stopped here?"""
    for band in ambushers(position, unit, hex_):
        prompt = f"{band.id} harasses {unit.id} in {hex_}: a {AMBUSH_ROLL} stops it."
        roll = (yield Roll(position, COMMUNIST, prompt, "16.3", (unit.id,))).number
        stopped = roll == AMBUSH_ROLL
        text = f"{dice([roll])} {unit.id} {'is stopped in' if stopped else 'gets past the guerrillas in'} {hex_}."
        yield from told(position, Reason("16.3", text, (hex_,), (unit.id,)))
        if stopped:
            return True
    return False


def _hunt_one(position: Pos, unit: Unit, band: Unit) -> Steps[Pos]:
    prompt = f"{unit.id} hunts {band.id}: a {listed(HUNT_ROLLS, 'or')} destroys it."
    roll = (yield Roll(position, UN, prompt, "16.4", (unit.id,))).number
    end = "slips away from"
    if roll in HUNT_ROLLS:
        position, end = position.without([band.id]), "is destroyed by"
    return (yield from told(position, Reason("16.4", f"{dice([roll])} {band.id} {end} {unit.id}.", (band.hex,))))


def hunt(position: Pos) -> Steps[Pos]:
    """At the end of UN movement, each unit stacked with guerrillas rolls against one of them."""
    for hex_ in sorted(guerrilla_hexes(position)):
        for unit in hunters(position, hex_):
            if left := bands(position, hex_):
                position = yield from _hunt_one(position, unit, left[0])
    return position
