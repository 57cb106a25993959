"""10.5 and 10.9: designating attacks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import listed
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, enemy_of, names
from tutor.games.yalu.model.state import WAVES, Attack, AttackKind, Pos, forces, held_by
from tutor.games.yalu.rules import attack_supply, support
from tutor.games.yalu.rules.combat_table import reckon
from tutor.games.yalu.rules.fire import Fire, aim_faults, attack_by, exposed, out_of_reach
from tutor.games.yalu.rules.move_order import not_theirs
from tutor.games.yalu.rules.strengths import own_strength


@part
def attack_kinds(position: Pos) -> tuple[AttackKind, ...]:
    """Those open to the Communists."""
    return "supplied", "unsupplied", "human-wave"


@part
def cannot_attack(position: Pos, unit: Unit, kind: AttackKind) -> Reason | None:
    who = [unit.id]
    if unit.is_support:
        return fault("12.1.1", f"{unit.id} is a support unit: it helps an attack, but cannot make one.", units=who)
    if unit.is_guerrilla:
        return fault("16.1", f"{unit.id} is a guerrilla, and cannot attack.", units=who)
    if unit.neutralized:
        return fault("14.2", f"{unit.id} is neutralized, and cannot attack.", units=who)
    if unit.side == UN and kind != "supplied":
        rule, what = ("10.4.2", "human waves") if kind in WAVES else ("10.5.3", "attacks without supply")
        return fault(rule, f"Only the Communists make {what}.", units=who)
    if kind not in attack_kinds(position):
        return fault("10.9.3", "A human wave must be supplied with ASP.", units=who)
    if unit.is_conscript and kind in WAVES:
        return fault("10.9.5", f"{unit.id} is a conscript, and cannot join a human wave.", units=who)
    return None


@remembered
def fronts(position: Pos) -> Mapping[Hex, tuple[Unit, ...]]:
    """Each enemy hex that could be attacked, with the units that are still free to attack it."""
    enemy, found = held_by(position, enemy_of(position.side)), dict[Hex, tuple[Unit, ...]]()
    for unit in forces(position, position.side):
        near = [h for h in position.board.neighbours[unit.hex] if h in enemy]
        if near and not (attack_by(position, unit) or cannot_attack(position, unit, "supplied")):
            for hex_ in (h for h in near if not out_of_reach(position, unit, h)):
                found[hex_] = (*found.get(hex_, ()), unit)
    return found


def whole_fire(position: Pos, attack: Attack) -> Fire:
    """The attack as one fire on everything in its hexes."""
    firers = position.named(attack.units)
    targets = tuple(unit for hex_ in attack.hexes for unit in exposed(position, hex_, enemy_of(firers[0].side)))
    return Fire(firers, targets, attack.kind, attack.artillery, attack.support, attack.air)


@part
def indivisible(position: Pos, kind: str) -> bool:
    """Must such an attack be one fire on the whole stack?"""
    return False


def _best_fire(position: Pos, attack: Attack) -> Fire:
    fire = whole_fire(position, attack)
    weakest = min(fire.targets, key=lambda unit: own_strength(position, unit).value)
    return fire if indivisible(position, attack.kind) else replace(fire, targets=(weakest,))


def rewritten(position: Pos, old: Attack | None, new: Attack) -> Pos:
    attacks = position.state.attacks
    if old is None:
        return position.with_state(attacks=(*attacks, new))
    return position.with_state(attacks=tuple(new if attack == old else attack for attack in attacks))


@part
def clash(position: Pos, earlier: Attack, later: Attack) -> Reason | None:
    """Whether two attacks may be made on one hex."""
    text = f"{listed(earlier.hexes)} is under a {earlier.kind} attack already, and a hex takes only one kind."
    return fault("10.5.3", text, earlier.hexes) if earlier.kind != later.kind else None


@part
def most_artillery(position: Pos) -> int:
    return max(attack_supply.ARTILLERY_ASP)


@part
def extra_asp(position: Pos) -> tuple[str, int]:
    """What the number in an attack's pick buys, and the most that it can be."""
    return f"ASP for artillery ({listed((0, *attack_supply.ARTILLERY_ASP), 'or')})", most_artillery(position)


@part
def with_extra(position: Pos, attack: Attack, points: int) -> Ruling[Attack]:
    if attack.artillery:
        return Ruling(attack, (fault("11.5.4", "A hex takes only one artillery marker.", attack.hexes),))
    reasons = tuple(attack_supply.judge_artillery(position, replace(whole_fire(position, attack), artillery=points)))
    light, heavy = attack_supply.ARTILLERY_ASP
    return Ruling(replace(attack, artillery=heavy if points == heavy else light), reasons)


class Declaration(NamedTuple):
    """Units that a player sends against some hexes. They may be joining an attack that is designated already."""

    units: tuple[str, ...]
    hexes: tuple[Hex, ...]
    kind: AttackKind
    added_asp: int = 0


def earlier_attack(position: Pos, declared: Declaration) -> Attack | None:
    same = (a for a in position.state.attacks if set(a.hexes) == set(declared.hexes) and a.kind == declared.kind)
    return next(same, None)


def proposed_attack(position: Pos, declared: Declaration) -> Ruling[tuple[Attack, int]]:
    """The attack as it would stand, and the ASP to pay now."""
    new = Attack(hexes=tuple(sorted(set(declared.hexes))), units=(), kind=declared.kind)
    earlier = earlier_attack(position, declared) or new
    attack = replace(earlier, units=earlier.units + declared.units)
    price = attack_supply.price(position, _best_fire(position, attack))
    if price.value > earlier.paid + attack_supply.asp_left(position):
        # In Classic, the attack may still be free if it singles nobody out.
        price = attack_supply.price(position, whole_fire(position, attack))
    attack = replace(attack, paid=max(price.value, earlier.paid))
    added = with_extra(position, attack, declared.added_asp) if declared.added_asp else Ruling(attack)
    return Ruling((added.value, attack.paid - earlier.paid + declared.added_asp), price.reasons + added.reasons)


def _attacker_faults(position: Pos, units: Sequence[Unit], kind: AttackKind) -> list[Reason]:
    faults = not_theirs(position, units) or list(filter(None, (cannot_attack(position, unit, kind) for unit in units)))
    for unit in units:
        if attack_by(position, unit):
            faults.append(fault("10.5.2", f"{unit.id} has its target already.", units=[unit.id]))
    return faults


def judge_attack(position: Pos, declared: Declaration) -> Iterable[Reason]:
    units = position.named(declared.units)
    if faults := _attacker_faults(position, units, declared.kind) or aim_faults(position, units, declared.hexes):
        yield from faults
        return
    proposed, earlier = proposed_attack(position, declared), earlier_attack(position, declared)
    attack, points = proposed.value
    rivals = (other for other in position.state.attacks if other != earlier and set(other.hexes) & set(attack.hexes))
    yield from filter(None, (clash(position, other, attack) for other in rivals))
    yield from (reason for reason in reckon(position, _best_fire(position, attack)).sheet.reasons if reason.fault)
    rule, manner = ("10.9.1", " in a human wave") if declared.kind in WAVES else ("10.5.1", "")
    yield Reason(rule, f"{names(units)} will attack {listed(attack.hexes)}{manner}.", attack.hexes, declared.units)
    yield from proposed.reasons if position.side == COMMUNIST else proposed.faults
    if points:
        yield attack_supply.payment(position, points)


def designate(position: Pos, declared: Declaration) -> Pos:
    attack, points = proposed_attack(position, declared).value
    return attack_supply.gain(rewritten(position, earlier_attack(position, declared), attack), -points)


@part
def support_is_declared(position: Pos) -> bool:
    """Must the UN commit its support before the defensive fire?"""
    return True


def able_attackers(position: Pos, attack: Attack) -> list[Unit]:
    return [unit for unit in position.named(attack.units) if not (unit.neutralized or unit.fired)]


def attacks_by_hex(position: Pos) -> dict[Hex, Attack]:
    return {attack.hexes[0]: attack for attack in position.state.attacks}


def judge_committing(position: Pos, units: Sequence[Unit], hex_: Hex, air: int) -> Iterable[Reason]:
    attack = attacks_by_hex(position).get(hex_)
    if attack is None:
        yield fault("10.5.6", f"Designate an attack on {hex_} first.", [hex_])
        return
    yield from support.judge_support(position, whole_fire(position, attack), units)
    yield from support.judge_air(position, air)
    if units or air:
        yield Reason("10.5.6", "Support is committed now, before the enemy's defensive fire.", (hex_,))
    else:
        yield fault("10.5.6", "Pick some support.")


def commit_support(position: Pos, hex_: Hex, given: tuple[str, ...], air: int) -> Pos:
    """`given` names each unit once for each factor that it gives."""
    attack = attacks_by_hex(position)[hex_]
    backed = replace(attack, support=attack.support + given, air=attack.air + air)
    return support.use(rewritten(position, attack, backed), given, air)
