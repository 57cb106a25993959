"""7 and 7.1: a battle, and who may attack and defend in it."""

from dataclasses import dataclass

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, fault
from tutor.games.korea95.model.counters import Unit
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import is_sea, long_bridge
from tutor.games.korea95.rules.costs import movement_class, price
from tutor.games.korea95.rules.militia import militia
from tutor.games.korea95.rules.movement import reserve_faults


@dataclass(frozen=True)
class Battle:
    attackers: tuple[str, ...]
    target: Hex
    support: tuple[str, ...] = ()
    air: int = 0
    defence_support: tuple[str, ...] = ()
    defence_air: int = 0
    chemical: str | None = None
    """The corps that launches a chemical attack."""
    lead: str | None = None
    """The top unit chosen for the unit type modifier. Left out, the best one."""
    air_is_declared: bool = False
    """`air` was settled with the attack, and is not chosen with the other support."""

    def side(self, position: Pos) -> Side:
        return position.units[self.attackers[0]].side


@part
def defenders(position: Pos, target: Hex, side: Side) -> tuple[Unit, ...]:
    """Those in the hex that have not been attacked in this phase. Any others add nothing, but share their fate."""
    return tuple(unit for unit in troops(position, target, side) if not unit.defended)


@part
def defending_militia(position: Pos, target: Hex, side: Side) -> int:
    return 0 if target in position.state.fought_for else militia(position, target, side)


def target_faults(position: Pos, target: Hex, side: Side) -> list[Reason]:
    """`side` is the defender's."""
    if is_sea(position, target) or not (troops(position, target, side) or militia(position, target, side)):
        if ships := ids(unit for unit in position.at(target) if unit.is_naval):
            return [fault("11.62", "The naval unit can never be attacked.", [target], ships)]
        return [fault("7", f"The {side} has no unit or militia in {target} to attack.", [target])]
    if not defenders(position, target, side) and not defending_militia(position, target, side):
        return [fault("7", f"All that is in {target} has been attacked once in this phase already.", [target])]
    return []


@part
def attacker_faults(position: Pos, unit: Unit, target: Hex) -> list[Reason]:
    def no(rule: str, text: str, caveat: Caveat = "") -> list[Reason]:
        return [fault(rule, f"{unit.id} {text}.", units=[unit.id], caveat=caveat)]

    if unit.is_naval:
        return no("11.62", "can only support an attack")
    if unit.attacked:
        return no("7", "has already attacked in this phase", "our reading" if unit.is_artillery else "")
    if unit.advanced:
        return no("7.82", "advanced in the second echelon, and may not attack afterwards")
    if unit.supported and unit.gassed:
        text = "has given support in this phase, and chemicals count as that, so it may not also attack"
        return no("7.64", text, "our reading")
    if unit.supported:
        return no("7.64", "has given support in this phase, so it may not also attack")
    if unit.idle:
        return no("11.41", "is just back from an evacuation, and does no more")
    if held := reserve_faults(position, unit, "attack"):
        return held
    if unit.infiltrating:
        return [] if unit.hex == target else no("12.13", "may attack only the hex that it infiltrated")
    if unit.landing:
        return [] if unit.landing == target else no("11.352", f"must attack its landing area, {unit.landing}")
    if target not in position.board.neighbours[unit.hex]:
        return no("7", f"is not next to {target}")
    if long_bridge(position, unit.hex, target):
        return no("7.1", "may not attack across a long bridge")
    paid = price(position, movement_class(position, (unit,)), unit.hex, target)
    return no("7.1", f"may not attack where it could not move: {paid.what}") if paid.cost is None else []
