"""10.1: who may fire at which hex, and at which units in it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.ruling import Reason, fault, sound
from tutor.engine.worksheet import Worksheet
from tutor.games.yalu.model.counters import Unit, enemy_of, names
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.combat_table import reckon
from tutor.games.yalu.rules.designation import able_attackers, indivisible
from tutor.games.yalu.rules.fire import Fire, FireKind, aim_faults, attack_by, exposed, one_hex_only
from tutor.games.yalu.rules.support import backed


def is_astray(fire: Fire, target: Unit, hexes: Sequence[Hex]) -> bool:
    """Is the target something other than enemy troops in the hexes under fire?"""
    return target.hex not in hexes or target.side == fire.side or target.is_guerrilla


def judge_targets(position: Pos, fire: Fire, hexes: Sequence[Hex], chosen: bool = True) -> Iterable[Reason]:
    """Until the player has `chosen` the targets, nothing is said of singling some out."""
    if not fire.targets:
        yield fault("10.1.3", "Pick at least one unit to fire at.", hexes)
        return
    every = [unit for hex_ in hexes for unit in exposed(position, hex_, enemy_of(fire.side))]
    for unit in fire.targets:
        if is_astray(fire, unit, hexes):
            yield fault("10.1.4", f"{unit.id} is not among the enemy troops under fire.", units=[unit.id])
            return
        if unit not in every and fire.kind != "bug-out":
            yield fault("12.1.6", f"{unit.id} cannot be fired at while combat units are with it.", units=[unit.id])
        elif unit.targeted:
            yield fault("10.1.2", f"{unit.id} has been fired at once already.", units=[unit.id])
    if chosen and len(fire.targets) < len(every):
        text = f"The fire singles out {names(fire.targets)}; the rest add nothing."
        yield Reason("10.1.3", text, units=ids(fire.targets))
    yield from (reason for reason in reckon(position, fire).sheet.reasons if reason.fault)


class Aim(NamedTuple):
    """Units that may fire into a hex together."""

    units: tuple[str, ...]
    hex: Hex


@dataclass(frozen=True)
class ChanceToFire:
    """One side's chance to fire: who may, at what, and on what terms."""

    position: Pos
    side: Side
    ready: Sequence[Unit]
    kind: Callable[[Sequence[Unit]], FireKind]
    judge: Callable[[Pos, Sequence[Unit], Sequence[Unit]], Iterable[Reason]]
    """Of some firers and some targets."""
    only: Sequence[Unit] | None = None
    """The only targets, where not everything in a hex is one."""

    def targets_in(self, hexes: Sequence[Hex]) -> list[Unit]:
        if self.only is not None:
            return [unit for unit in self.only if unit.hex in hexes]
        return [unit for hex_ in hexes for unit in exposed(self.position, hex_, enemy_of(self.side))]

    def fire(self, firers: Sequence[Unit], targets: Sequence[Unit]) -> Fire:
        return Fire(tuple(firers), tuple(targets), self.kind(firers))

    def open_to(self, firers: Sequence[Unit], hexes: Sequence[Hex]) -> list[Unit]:
        """The units in these hexes that the firers may still fire at."""
        return [u for u in self.targets_in(hexes) if not u.targeted and sound(self.judge(self.position, firers, [u]))]

    def _splits_a_wave(self, fire: Fire) -> bool:
        attack = attack_by(self.position, fire.firers[0])
        if not (attack and indivisible(self.position, fire.kind)):
            return False
        some_spared = len(fire.targets) < len(self.targets_in(attack.hexes))
        return some_spared or len(fire.firers) < len(able_attackers(self.position, attack))

    def judge_fire(
        self, firers: Sequence[Unit], targets: Sequence[Unit], hexes: Sequence[Hex], chosen: bool = True
    ) -> list[Reason]:
        fire, reasons = self.fire(firers, targets), list(self.judge(self.position, firers, targets))
        if self._splits_a_wave(fire):
            reasons.append(fault("10.9.1", "The whole wave attacks the whole stack, in one fire.", hexes))
        return [*reasons, *judge_targets(self.position, fire, hexes, chosen)]

    def judge_aim(self, firers: Sequence[Unit], hexes: Sequence[Hex]) -> list[Reason]:
        """A fire into these hexes, before its targets are chosen."""
        if strangers := [unit for unit in firers if unit.side != self.side]:
            return [fault("10.0.3", f"It is the {self.side} side that fires now.", units=ids(strangers))]
        if faults := aim_faults(self.position, firers, hexes):
            return faults
        targets = self.open_to(firers, hexes) or self.targets_in(hexes)
        at_all = self.judge_fire(firers, targets, hexes, chosen=False)
        if sound(at_all):
            return at_all
        # Odds that are hopeless against the stack may do against one unit in it.
        singly = (self.judge_fire(firers, [unit], hexes, chosen=False) for unit in targets)
        return next(filter(sound, singly), at_all)

    @cached_property
    def aims(self) -> list[Aim]:
        """For each hex within reach, all who may fire into it together."""
        groups: dict[tuple[Hex, object], list[Unit]] = {}
        for unit in self.ready:
            for hex_ in self.position.board.neighbours[unit.hex]:
                if self.open_to([unit], [hex_]) and not aim_faults(self.position, [unit], [hex_]):
                    alone = one_hex_only(self.position, self.side) and self.kind([unit]) == "defensive-fire"
                    groups.setdefault((hex_, unit.hex if alone else attack_by(self.position, unit)), []).append(unit)
        return [Aim(ids(units), hex_) for (hex_, _), units in groups.items()]

    def sheet(self, firers: Sequence[Unit], targets: Sequence[Unit]) -> Worksheet | None:
        if not targets or any(unit.side == self.side or unit.is_ship for unit in targets):
            return None
        return reckon(self.position, backed(self.position, self.fire(firers, targets))).sheet
