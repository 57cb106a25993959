"""The rolls that guerrillas make, and those made against them."""

from tutor.engine.grid import Hex
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import dice
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.state import Pos, guerrilla_hexes
from tutor.games.yalu.rules.guerrillas import ambushers, bands, hunters
from tutor.kit.menu import told


def ambush(position: Pos, unit: Unit, hex_: Hex) -> Steps[bool]:
    """Is the unit stopped here?"""
    for band in ambushers(position, unit, hex_):
        prompt = f"{band.id} harasses {unit.id} in {hex_}: a 6 stops it."
        roll = (yield Roll(position, COMMUNIST, prompt, "16.3", (unit.id,))).number
        text = f"{dice([roll])} {unit.id} {'is stopped in' if roll == 6 else 'gets past the guerrillas in'} {hex_}."
        yield from told(position, Reason("16.3", text, (hex_,), (unit.id,)))
        if roll == 6:
            return True
    return False


def hunt(position: Pos) -> Steps[Pos]:
    """At the end of UN movement, each unit stacked with guerrillas rolls against one of them."""
    for hex_ in sorted(guerrilla_hexes(position)):
        for unit in hunters(position, hex_):
            for band in bands(position, hex_)[:1]:
                prompt = f"{unit.id} hunts {band.id}: a 5 or 6 destroys it."
                roll = (yield Roll(position, UN, prompt, "16.4", (unit.id,))).number
                position = position.without([band.id] * (roll >= 5))
                text = f"{dice([roll])} {band.id} {'is destroyed by' if roll >= 5 else 'slips away from'} {unit.id}."
                yield from told(position, Reason("16.4", text, (hex_,)))
    return position
