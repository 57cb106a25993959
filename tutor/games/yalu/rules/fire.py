"""10.1: what a fire is, and what it can reach."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.games.yalu.model.counters import COMMUNIST, Unit, enemy_of, names
from tutor.games.yalu.model.geography import water_between
from tutor.games.yalu.model.state import WAVES, Attack, AttackKind, Pos, troops
from tutor.games.yalu.rules.guerrillas import out_of_harm

FireKind = Literal[AttackKind, "defensive-fire", "bug-out"]


@dataclass(frozen=True)
class Fire:
    firers: tuple[Unit, ...]
    targets: tuple[Unit, ...]
    kind: FireKind = "supplied"
    artillery: int = 0
    """In ASP."""
    support: tuple[str, ...] = ()
    """Each unit is named once for each factor that it gives."""
    air: int = 0

    @property
    def side(self) -> Side:
        return self.firers[0].side

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return tuple(dict.fromkeys(unit.hex for unit in self.targets))

    @property
    def is_assault(self) -> bool:
        return self.kind not in ("defensive-fire", "bug-out")


def attack_by(position: Pos, unit: Unit) -> Attack | None:
    return next((attack for attack in position.state.attacks if unit.id in attack.units), None)


def in_wave(position: Pos, unit: Unit) -> bool:
    attack = attack_by(position, unit)
    return attack is not None and attack.kind in WAVES


@part
def exposed(position: Pos, hex_: Hex, side: Side) -> tuple[Unit, ...]:
    """The units of a side that can be fired at in a hex."""
    stack = troops(position, hex_, side)
    return tuple(unit for unit in stack if unit.is_combat) or stack


@part
def one_hex_only(position: Pos, side: Side) -> bool:
    """Must a fire by this side have all its targets in one hex?"""
    return True


@part
def out_of_reach(position: Pos, unit: Unit, hex_: Hex) -> Reason | None:
    if hex_ not in position.board.neighbours[unit.hex]:
        return fault("10.1.4", f"{unit.id} is not next to {hex_}.", [hex_], [unit.id])
    if water := water_between(position, unit.hex, hex_):
        return fault("10.2.4", f"{unit.id} cannot fire across the {water}.", [hex_], [unit.id], "stand-in")
    return None


def _nothing_to_fire_at(position: Pos, side: Side, hex_: Hex) -> Reason:
    others = [unit for unit in position.at(hex_) if unit.side != side]
    if not others:
        return fault("10.1.4", f"There is no enemy in {hex_}.", [hex_])
    if side == COMMUNIST:
        return fault("12.1.8", f"{names(others)} cannot be fired at.", [hex_], ids(others))
    return out_of_harm(position, hex_)


def aim_faults(position: Pos, firers: Sequence[Unit], hexes: Sequence[Hex]) -> list[Reason]:
    """What is wrong with these units firing into these hexes at all."""
    if not (firers and hexes):
        return [fault("10.1.1", "Pick the units that fire, and the hex that they fire at.")]
    if len({unit.side for unit in firers}) > 1:
        return [fault("10.1.4", "Units of opposite sides cannot fire together.", units=ids(firers))]
    if len(hexes) > 1 and one_hex_only(position, firers[0].side):
        return [fault("10.1.4", "A fire is aimed at one hex only.", hexes)]
    side, faults = firers[0].side, []
    for hex_ in hexes:
        if not troops(position, hex_, enemy_of(side)):
            faults.append(_nothing_to_fire_at(position, side, hex_))
        faults += filter(None, (out_of_reach(position, unit, hex_) for unit in firers))
    return faults
