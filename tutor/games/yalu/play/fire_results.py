"""Applying the result of a fire."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import UN, Unit, names
from tutor.games.yalu.model.markers import can_be_neutralized
from tutor.games.yalu.model.state import Pos, troops
from tutor.games.yalu.play.conscription import spend_conscripts
from tutor.games.yalu.play.firing import roll_fire
from tutor.games.yalu.play.retreating import fall_back
from tutor.games.yalu.rules.fire import Fire
from tutor.games.yalu.rules.neutralization import destroy, neutralize
from tutor.games.yalu.rules.results import guns_are_lost, guns_in, guns_leave_garrisons
from tutor.games.yalu.rules.retreat import RETREAT_HEXES
from tutor.kit.menu import logged, told


def resolve_fire(position: Pos, fire: Fire) -> Steps[Pos]:
    result = yield from roll_fire(position, fire)
    position = position.updating(ids(fire.firers), fired=True, fired_at=fire.hexes)
    position = position.updating(ids(fire.targets), targeted=True)
    position = yield from suffer(position, position.named(ids(fire.targets)), result)
    return (yield from spend_conscripts(position, fire))


def hit(position: Pos, targets: Sequence[Unit], result: str) -> Steps[Pos]:
    """A result, but for any retreat."""
    if result == "D":
        return (yield from told(destroy(position, targets), Reason("10.3.2", f"Destroyed: {names(targets)}.")))
    if result == "NR":
        if frail := [unit for unit in targets if not can_be_neutralized(position, unit)]:
            text = f"A support unit cannot be neutralized, so NR destroys {names(frail)}."
            position = yield from told(destroy(position, frail), Reason("12.1.6", text))
        position = yield from logged(neutralize(position, position.named(ids(targets))))
    return position


def _after_hit(position: Pos, hex_: Hex, targets: Sequence[Unit]) -> Steps[Pos]:
    """The retreats from one hex, and what becomes of its support units. `targets` are as they were before the fire."""
    survivors = position.named(ids(targets))
    garrisons = [unit for unit in survivors if unit.is_garrison]
    if fleeing := [unit for unit in survivors if not unit.is_garrison]:
        text = f"NR: {names(fleeing)} must also retreat {RETREAT_HEXES}."
        effects = Reason("10.3.4", "A neutralized unit has no zone, and cannot attack until it regroups.")
        yield from told(position, Reason("10.3.3", text, units=ids(fleeing)), effects)
        position = yield from fall_back(position, fleeing)
    guns, left = guns_in(position, hex_), [unit for unit in troops(position, hex_, UN) if unit.is_combat]
    if garrisons:
        text = f"Garrisons do not retreat, so {hex_} keeps {names(garrisons)}."
        yield from told(position, Reason("10.3.3", text, (hex_,)))
        if guns and guns_leave_garrisons(position):
            position = yield from fall_back(position, guns, optional=len(left) > len(garrisons))
    elif guns and not left and guns_are_lost(position, targets):
        text = f"Lost with the last combat unit in {hex_}: {names(guns)}."
        position = yield from told(destroy(position, guns), Reason("12.1.7", text, (hex_,)))
    return position


def suffer(position: Pos, targets: Sequence[Unit], result: str) -> Steps[Pos]:
    """A result in the Combat Phase, with its retreats and its toll of support units."""
    if result == "none":
        return position
    position = yield from hit(position, targets, result)
    for hex_, struck in by_hex(targets).items():
        position = yield from _after_hit(position, hex_, struck)
    return position
