"""10.1.1: the strength of those who fire, and of their targets."""

from collections.abc import Iterable
from fractions import Fraction

from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling
from tutor.engine.words import figure
from tutor.games.yalu.model.counters import COMMUNIST, Unit
from tutor.games.yalu.model.state import WAVES, Pos
from tutor.games.yalu.rules.fire import Fire, FireKind, attack_by


def _printed(unit: Unit) -> tuple[Fraction, list[Reason]]:
    rule, factor = ("12.1.6", "support factor") if unit.is_support else ("10.1.1", "combat factor")
    reasons = [
        Reason(rule, f"The {factor} of {unit.id}.", (), (unit.id,), caveat=unit.caveat("cf"), amount=f"+{unit.cf}")
    ]
    return Fraction(unit.cf), reasons


def _times(
    strength: Ruling[Fraction], unit: Unit, by: Fraction, rule: str, why: str, caveat: Caveat = ""
) -> Ruling[Fraction]:
    value = strength.value * by
    text = f"{unit.id} {why}, so it is {'doubled' if by > 1 else 'halved'} to {figure(value)}."
    change = f"{'+' if by > 1 else '−'}{figure(abs(value - strength.value))}"
    return Ruling(value, (*strength.reasons, Reason(rule, text, (), (unit.id,), caveat=caveat, amount=change)))


@part
def own_strength(position: Pos, unit: Unit) -> Ruling[Fraction]:
    value, reasons = _printed(unit)
    if unit.isolated and unit.side == COMMUNIST:
        return _times(Ruling(value, tuple(reasons)), unit, Fraction(1, 2), "5.2.2", "is marked Isolated")
    if unit.isolated:
        reasons.append(Reason("5.3.3", f"Isolation does not weaken a UN unit such as {unit.id}."))
    return Ruling(value, tuple(reasons))


@part
def halved_without_asp(position: Pos) -> bool:
    return True


@part
def firing_strength(position: Pos, unit: Unit, kind: FireKind) -> Ruling[Fraction]:
    strength = own_strength(position, unit)
    if kind == "unsupplied" and halved_without_asp(position):
        return _times(strength, unit, Fraction(1, 2), "11.4.3", "attacks without ASP")
    if kind in WAVES:
        return _times(strength, unit, Fraction(2), "10.9.2", "is in a human wave")
    if kind == "bug-out":
        return _times(strength, unit, Fraction(2), "9.4.6", "fires at troops who are bugging out")
    return strength


@part
def target_strength(position: Pos, unit: Unit, kind: FireKind) -> Ruling[Fraction]:
    strength = own_strength(position, unit)
    if unit.neutralized:
        shaken = Reason("14.2", f"Being neutralized does not weaken {unit.id} as a target.")
        strength = Ruling(strength.value, (*strength.reasons, shaken))
    attack = attack_by(position, unit) if kind == "defensive-fire" else None
    if attack and attack.kind == "unsupplied" and halved_without_asp(position):
        return _times(strength, unit, Fraction(1, 2), "11.4.3", "attacks without ASP", "our reading")
    if attack and attack.kind in WAVES:
        return Ruling(
            strength.value, (*strength.reasons, Reason("10.9.2", f"A wave does not double {unit.id} as a target."))
        )
    return strength


def _total(strengths: Iterable[Ruling[Fraction]]) -> Ruling[Fraction]:
    each = list(strengths)
    return Ruling(sum((one.value for one in each), Fraction(0)), tuple(r for one in each for r in one.reasons))


@part
def firepower(position: Pos, fire: Fire) -> Ruling[Fraction]:
    return _total(firing_strength(position, unit, fire.kind) for unit in fire.firers)


@part
def resistance(position: Pos, fire: Fire) -> Ruling[Fraction]:
    return _total(target_strength(position, unit, fire.kind) for unit in fire.targets)
