"""10.7 and 10.9: who may assault, and what it costs them."""

from collections.abc import Iterable, Sequence

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import listed
from tutor.games.yalu.model.counters import Unit, names
from tutor.games.yalu.model.state import WAVES, Attack, Pos
from tutor.games.yalu.rules.aiming import ChanceToFire
from tutor.games.yalu.rules.designation import able_attackers, whole_fire
from tutor.games.yalu.rules.fire import Fire, FireKind, attack_by


def judge_assault(position: Pos, firers: Sequence[Unit], targets: Sequence[Unit]) -> Iterable[Reason]:
    attack = attack_by(position, firers[0])
    for unit in firers:
        own = attack_by(position, unit)
        if own is None or unit.neutralized:
            why = "was neutralized by defensive fire" if own else "was not designated to attack"
            yield fault("10.7.2", f"{unit.id} {why}, so it cannot assault.", units=[unit.id])
        elif unit.fired:
            yield fault("10.1.2", f"{unit.id} has fired once already.", units=[unit.id])
        elif own != attack or any(target.hex not in own.hexes for target in targets):
            yield fault("10.7.1", f"{unit.id} was designated to attack {listed(own.hexes)}.", own.hexes, [unit.id])
    yield Reason("10.7.1", "Attacks are resolved in whatever order the attacker likes.")


@part
def as_resolved(position: Pos, attack: Attack) -> FireKind:
    return attack.kind


def is_last(position: Pos, attack: Attack, fire: Fire) -> bool:
    """Does this fire leave the attack with nobody to fire, or nobody to fire at?"""
    targets = [unit for unit in whole_fire(position, attack).targets if not unit.targeted]
    return len(fire.firers) >= len(able_attackers(position, attack)) or len(fire.targets) >= len(targets)


@part
def wave_losses(position: Pos, fire: Fire) -> Sequence[Unit]:
    return position.named(ids(fire.firers)) if fire.kind in WAVES else ()


def idle_in_waves(position: Pos) -> list[Unit]:
    waves = (attack for attack in position.state.attacks if attack.kind in WAVES)
    return [unit for wave in waves for unit in able_attackers(position, wave)]


@part
def idle_wave_losses(position: Pos) -> Ruling[Sequence[Unit]]:
    """As the assaults end, who is lost of those designated for a wave that they never made."""
    idle = idle_in_waves(position)
    spared = Reason("10.9.6", f"Not lost, since they never made their wave: {names(idle)}.", caveat="our reading")
    return Ruling((), (spared,) if idle else ())


def chance_to_assault(position: Pos) -> ChanceToFire:
    def kind(firers: Sequence[Unit]) -> FireKind:
        attack = attack_by(position, firers[0])
        return as_resolved(position, attack) if attack else "supplied"

    ready = [unit for attack in position.state.attacks for unit in able_attackers(position, attack)]
    return ChanceToFire(position, position.side, ready, kind, judge_assault)
