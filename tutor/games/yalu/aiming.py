"""10.1: picking who fires, at which hex, and at which units in it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet
from tutor.games.yalu.components import Attack, Pos, Unit, enemy_of
from tutor.games.yalu.designation import indivisible
from tutor.games.yalu.fire import (
    Fire,
    FireKind,
    aim_faults,
    attack_by,
    exposed,
    fire_marks,
    judge_targets,
    one_hex_only,
    reckon,
)


def able_attackers(position: Pos, attack: Attack) -> list[Unit]:
    return [unit for unit in position.named(attack.units) if not (unit.neutralized or unit.fired)]


@dataclass(frozen=True)
class Shoot:
    """One side's chance to fire: who may, at what, and on what terms."""

    position: Pos
    side: Side
    ready: Sequence[Unit]
    kind: Callable[[Sequence[Unit]], FireKind]
    judge: Callable[[Sequence[Unit], Sequence[Unit]], Iterable[Reason]]
    """Of some firers and some targets."""
    only: Sequence[Unit] | None = None
    """The only targets, where not everything in a hex is one."""

    def standing(self, hexes: Iterable[Hex]) -> list[Unit]:
        if self.only is not None:
            return [unit for unit in self.only if unit.hex in hexes]
        return [unit for hex_ in hexes for unit in exposed(self.position, hex_, enemy_of(self.side))]

    def fire(self, firers: Sequence[Unit], targets: Sequence[Unit]) -> Fire:
        return Fire(tuple(firers), tuple(targets), self.kind(firers))

    def open_to(self, firers: Sequence[Unit], hexes: Sequence[Hex]) -> list[Unit]:
        """The units in these hexes that the firers may still fire at."""
        return [u for u in self.standing(hexes) if not u.targeted and verdict(self.judge(firers, [u])).value]

    def judge_fire(self, firers: Sequence[Unit], targets: Sequence[Unit], hexes: Sequence[Hex]) -> list[Reason]:
        fire = self.fire(firers, targets)
        attack, split = attack_by(self.position, firers[0]), []
        if attack and indivisible(self.position, fire.kind):
            whole = len(targets) >= len(self.standing(attack.hexes)) and len(firers) >= len(
                able_attackers(self.position, attack)
            )
            split = [fault("10.9.1", "The whole wave attacks the whole stack, in one fire.", hexes)] * (not whole)
        return [*self.judge(firers, targets), *split, *judge_targets(self.position, fire, hexes)]

    def judge_aim(self, pick: Pick) -> list[Reason]:
        firers, hexes = self.position.named(pick.units), tuple(dict.fromkeys(pick.hexes))
        if strangers := [unit for unit in firers if unit.side != self.side]:
            return [fault("10.0.3", f"It is the {self.side} side that fires now.", units=ids(strangers))]
        if faults := aim_faults(self.position, firers, hexes):
            return faults
        targets = self.open_to(firers, hexes) or self.standing(hexes)
        first = self.judge_fire(firers, targets, hexes)
        # Odds that are hopeless against the stack may do against one unit in it.
        singly = (self.judge_fire(firers, [unit], hexes) for unit in targets if len(targets) > 1)
        found = first if verdict(first).value else next((each for each in singly if verdict(each).value), first)
        return [reason for reason in found if reason.fault or reason.rule != "10.1.3"]

    @cached_property
    def aims(self) -> list[Pick]:
        """For each hex within reach, all who may fire into it together."""
        groups: dict[tuple[Hex, object], list[Unit]] = {}
        for unit in self.ready:
            for hex_ in self.position.board.neighbours[unit.hex]:
                if self.open_to([unit], [hex_]) and not aim_faults(self.position, [unit], [hex_]):
                    alone = one_hex_only(self.position) and self.kind([unit]) == "defensive-fire"
                    groups.setdefault((hex_, unit.hex if alone else attack_by(self.position, unit)), []).append(unit)
        return [Pick("fire", ids(units), (hex_,)) for (hex_, _), units in groups.items()]

    def sheet(self, firers: Sequence[Unit], targets: Sequence[Unit]) -> Worksheet | None:
        if not targets or any(unit.side == self.side or unit.is_ship for unit in targets):
            return None
        fire, attack = self.fire(firers, targets), attack_by(self.position, firers[0])
        if attack and fire.is_assault:
            fire = replace(fire, artillery=attack.artillery, support=attack.support, air=attack.air)
        return reckon(self.position, fire).sheet

    def offer(self) -> Offer:
        position = self.position

        def preview(pick: Pick) -> Worksheet | None:
            firers = position.named(pick.units)
            return (
                None
                if aim_faults(position, firers, pick.hexes)
                else self.sheet(firers, self.open_to(firers, pick.hexes))
            )

        def guide(pick: Pick) -> Marks:
            hexes = (aim.hexes[0] for aim in self.aims if pick.units and set(pick.units) <= set(aim.units))
            return tinted(hexes, "range") | fire_marks(position.named(pick.units), pick.hexes)

        return Offer(
            verb="fire",
            label="Fire",
            how="Click the units that fire and the hex that they fire at, then the button.",
            group="any",
            units=tuple(dict.fromkeys(id_ for aim in self.aims for id_ in aim.units)),
            picked=self.aims[0].units,
            shape="hex" if one_hex_only(position) else "hexes",
            check=lambda pick: verdict(self.judge_aim(pick)),
            preview=preview,
            guide=guide,
            candidates=lambda: self.aims,
        )

    def single_out(self, pick: Pick) -> Steps[Fire]:
        position, firers, hexes = self.position, self.position.named(pick.units), tuple(dict.fromkeys(pick.hexes))
        targets = self.open_to(firers, hexes)
        if len(targets) > 1 and not indivisible(position, self.kind(firers)):
            offer = Offer(
                verb="target",
                label="Fire at these",
                how="Leave picked only the enemy units to fire at, then press the button.",
                group="any",
                units=ids(targets),
                picked=ids(targets),
                check=lambda each: verdict(self.judge_fire(firers, position.named(each.units), hexes)),
                preview=lambda each: self.sheet(firers, position.named(each.units)),
                candidates=lambda: (Pick("target", units) for units in (ids(targets), *((u.id,) for u in targets))),
            )
            prompt = f"Fire at everything in {listed(hexes)}, or single out some of it."
            chosen = yield Choice(position, self.side, prompt, (offer,), "10.1.3", fire_marks(firers, hexes))
            targets = list(position.named(chosen.units))
        return self.fire(firers, targets)
