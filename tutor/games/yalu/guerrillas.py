"""Section 16: guerrillas."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import dice
from tutor.games.yalu.components import COMMUNIST, UN, Pos, Unit, guerrilla_hexes, names, troops
from tutor.games.yalu.geography import on_route
from tutor.games.yalu.menu import told


def bands(position: Pos, hex_: Hex) -> tuple[Unit, ...]:
    return tuple(unit for unit in position.at(hex_) if unit.is_guerrilla)


@part
def absorbed(position: Pos, mover: Unit, path: Iterable[Hex]) -> Ruling[Pos]:
    """A guerrilla that is ever in a hex with Communist combat units is gone."""
    gone: Sequence[Unit] = ()
    if mover.is_guerrilla:
        gone = [mover] if any(troops(position, h, COMMUNIST) for h in path) else []
    elif mover.side == COMMUNIST:
        gone = [band for h in path for band in bands(position, h)]
    reason = Reason("16.1", f"Communist troops absorb any guerrilla in their hex: {names(gone)}.")
    return Ruling(position.without(ids(gone)), (reason,)) if gone else Ruling(position)


@part
def ambushers(position: Pos, unit: Unit, hex_: Hex) -> tuple[Unit, ...]:
    """The guerrillas that roll against a unit as it enters a hex."""
    return bands(position, hex_) if unit.side == UN and on_route(position, hex_) else ()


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


@part
def hunters(position: Pos, hex_: Hex) -> tuple[Unit, ...]:
    return tuple(unit for unit in troops(position, hex_, UN) if not unit.regrouping)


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
