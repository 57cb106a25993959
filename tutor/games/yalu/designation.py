"""10.5, 10.9 and 19.1: designating attacks, and the check for surprise that follows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tutor.engine.deeds import Deed, choose
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids, remembered
from tutor.engine.procedure import Offer, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import dice, listed
from tutor.engine.worksheet import Worksheet
from tutor.games.yalu import attack_supply, support
from tutor.games.yalu.charts import cell
from tutor.games.yalu.components import COMMUNIST, UN, Attack, AttackKind, Pos, Unit, enemy_of, forces, held_by, names
from tutor.games.yalu.fire import (
    Fire,
    aim_faults,
    attack_by,
    exposed,
    fire_marks,
    one_hex_only,
    out_of_reach,
    own_strength,
    reckon,
)
from tutor.games.yalu.menu import button, told
from tutor.games.yalu.morale import chart_row
from tutor.games.yalu.movement_phase import not_theirs
from tutor.games.yalu.weather import air_left

KINDS: Mapping[str, AttackKind] = {"attack": "supplied", "unsupplied": "unsupplied", "human-wave": "human-wave"}
_LABELS = {"attack": "Attack", "unsupplied": "Attack without ASP", "human-wave": "Human wave"}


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
        rule, what = ("10.4.2", "human waves") if kind == "human-wave" else ("10.5.3", "attacks without supply")
        return fault(rule, f"Only the Communists make {what}.", units=who)
    if unit.is_conscript and kind == "human-wave":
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
    return position.with_state(attacks=tuple(new if a == old else a for a in attacks) if old else (*attacks, new))


@part
def clash(position: Pos, earlier: Attack, later: Attack) -> Reason | None:
    """Whether two attacks may be made on one hex."""
    text = f"{listed(earlier.hexes)} is under a {earlier.kind} attack already, and a hex takes only one kind."
    return fault("10.5.3", text, earlier.hexes) if earlier.kind != later.kind else None


@part
def most_artillery(position: Pos) -> int:
    return 4


@part
def extra_asp(position: Pos) -> tuple[str, int]:
    """What the number in an attack's pick buys, and the most that it can be."""
    return "ASP for artillery (0, 2 or 4)", most_artillery(position)


@part
def with_extra(position: Pos, attack: Attack, points: int) -> Ruling[Attack]:
    if attack.artillery:
        return Ruling(attack, (fault("11.5.4", "A hex takes only one artillery marker.", attack.hexes),))
    reasons = tuple(attack_supply.judge_artillery(position, replace(whole_fire(position, attack), artillery=points)))
    return Ruling(replace(attack, artillery=4 if points == 4 else 2), reasons)


def _earlier(position: Pos, pick: Pick) -> Attack | None:
    same = (a for a in position.state.attacks if set(a.hexes) == set(pick.hexes) and a.kind == KINDS[pick.verb])
    return next(same, None)


def _proposed(position: Pos, pick: Pick) -> Ruling[tuple[Attack, int]]:
    """The attack as it would stand, and the ASP to pay now."""
    earlier = _earlier(position, pick) or Attack(hexes=tuple(sorted(set(pick.hexes))), units=(), kind=KINDS[pick.verb])
    attack = replace(earlier, units=earlier.units + pick.units)
    price = attack_supply.price(position, _best_fire(position, attack))
    attack = replace(attack, paid=max(price.value, earlier.paid))
    extra = with_extra(position, attack, pick.number) if pick.number else Ruling(attack)
    return Ruling((extra.value, attack.paid - earlier.paid + pick.number), price.reasons + extra.reasons)


def _judge(position: Pos, pick: Pick) -> Iterable[Reason]:
    units, kind = position.named(pick.units), KINDS[pick.verb]
    faults = not_theirs(position, units) or [why for unit in units if (why := cannot_attack(position, unit, kind))]
    faults += [
        fault("10.5.2", f"{u.id} has its target already.", units=[u.id]) for u in units if attack_by(position, u)
    ]
    if faults := faults or aim_faults(position, units, pick.hexes):
        yield from faults
        return
    proposed, earlier = _proposed(position, pick), _earlier(position, pick)
    attack, points = proposed.value
    rivals = (other for other in position.state.attacks if other != earlier and set(other.hexes) & set(attack.hexes))
    yield from (why for other in rivals if (why := clash(position, other, attack)))
    yield from (reason for reason in reckon(position, _best_fire(position, attack)).sheet.reasons if reason.fault)
    wave = kind == "human-wave"
    text = f"{names(units)} will attack {listed(attack.hexes)}{' in a human wave' * wave}."
    yield Reason("10.9.1" if wave else "10.5.1", text, attack.hexes, pick.units)
    yield from proposed.reasons if position.side == COMMUNIST else proposed.faults
    yield from [attack_supply.payment(position, points)] * bool(points)


def attack_marks(position: Pos) -> Marks:
    marks = Marks()
    for attack in position.state.attacks:
        if ready := [unit for unit in position.named(attack.units) if not (unit.fired or unit.neutralized)]:
            marks |= fire_marks(ready, attack.hexes)
    return marks


def _attack_deed(position: Pos, verb: str) -> Deed:
    def declare(pick: Pick) -> Pos:
        attack, points = _proposed(position, pick).value
        return attack_supply.gain(rewritten(position, _earlier(position, pick), attack), -points)

    def preview(pick: Pick) -> Worksheet | None:
        units = position.named(pick.units)
        if aim_faults(position, units, pick.hexes) or not all(unit.is_combat for unit in units):
            return None
        return reckon(position, whole_fire(position, _proposed(position, pick).value[0])).sheet

    def guide(pick: Pick) -> Marks:
        open_to = (h for h, units in fronts(position).items() if pick.units and set(pick.units) <= set(ids(units)))
        return tinted(open_to, "range") | fire_marks(position.named(pick.units), pick.hexes)

    label, most = extra_asp(position)
    offer = Offer(
        verb=verb,
        label=_LABELS[verb],
        how="Click the attackers and the enemy hex, then the button.",
        group="any",
        units=tuple(dict.fromkeys(unit.id for units in fronts(position).values() for unit in units)),
        shape="hex" if one_hex_only(position) else "hexes",
        most=most if position.side == COMMUNIST and verb != "unsupplied" else 0,
        number_label=label,
        check=lambda pick: verdict(_judge(position, pick)),
        guide=guide,
        preview=preview,
        candidates=lambda: (
            Pick(verb, ids(u for u in units if not cannot_attack(position, u, KINDS[verb])), (h,))
            for h, units in fronts(position).items()
        ),
    )
    return Deed(offer, declare)


@part
def support_is_declared(position: Pos) -> bool:
    """Must the UN commit its support before the defensive fire?"""
    return True


def _support_deeds(position: Pos) -> list[Deed]:
    attacks = {attack.hexes[0]: attack for attack in position.state.attacks}
    near = {h: ids(support.at_hand(position, whole_fire(position, attack))) for h, attack in attacks.items()}

    def judge(pick: Pick) -> Iterable[Reason]:
        if (attack := attacks.get(pick.hexes[0])) is None:
            yield fault("10.5.6", f"Designate an attack on {pick.hexes[0]} first.", pick.hexes)
            return
        yield from support.judge_support(position, whole_fire(position, attack), position.named(pick.units))
        yield from support.judge_air(position, pick.number)
        text = "Support is committed now, before the enemy's defensive fire."
        yield Reason("10.5.6", text, pick.hexes) if pick.units or pick.number else fault("10.5.6", "Pick some support.")

    def commit(pick: Pick) -> Steps[Pos]:
        attack, given = attacks[pick.hexes[0]], (yield from support.allot(position, position.named(pick.units)))
        backed = replace(attack, support=attack.support + given, air=attack.air + pick.number)
        return support.use(rewritten(position, attack, backed), given, pick.number)

    offer = Offer(
        verb="support",
        label="Commit support",
        how="Click support units or give a number of air units, click the hex under attack, then the button.",
        group="any",
        units=tuple(dict.fromkeys(id_ for units in near.values() for id_ in units)),
        shape="hex",
        most=air_left(position),
        number_label="Air units",
        check=lambda pick: verdict(judge(pick)),
        candidates=lambda: (Pick("support", units, (h,), min(air_left(position), 1)) for h, units in near.items()),
    )
    return [Deed(offer, commit)] if attacks and (offer.units or offer.most) else []


def designate_once(position: Pos) -> Steps[Pos | None]:
    side = position.side
    deeds = [_attack_deed(position, verb) for verb in (KINDS if side == COMMUNIST else ["attack"]) if fronts(position)]
    deeds += _support_deeds(position) if side == UN and support_is_declared(position) else []
    if not (deeds or position.state.attacks):
        yield from told(position, Reason("10.0.1", f"No {side} unit is placed to attack."))
        return None
    prompt, done = (
        "Designate every attack now. The enemy fires before any is resolved.",
        button("done", "No more attacks"),
    )
    return (yield from choose(position, side, prompt, "10.5.1", deeds, done, attack_marks(position)))


@part
def surprise_lasts(position: Pos) -> int:
    """In turns."""
    return 5


@part
def surprise_number(position: Pos, unit: Unit) -> Ruling[int]:
    """The highest roll that surprises a unit."""
    if position.turn > surprise_lasts(position) or unit.side != UN:
        return Ruling(0, (Reason("19.1.1", "Only UN units are surprised, and only at the start of the campaign."),))
    found, late = (
        cell(position, "surprise", chart_row(unit), "division" if unit.is_division else "smaller"),
        position.turn - 1,
    )
    reasons = [
        Reason(
            "19.1.2", f"The table surprises {unit.id} on {found.value} or less.", (), (unit.id,), caveat=found.caveat
        )
    ]
    reasons += [Reason("19.1.3", f"By now {late} is added to the die.")] * bool(late)
    return Ruling(max(found.value - late, 0), tuple(reasons))


def _startle(position: Pos, units: Sequence[Unit]) -> Steps[Pos]:
    for unit in units:
        number = surprise_number(position, unit)
        prompt = f"Is {unit.id} surprised? It is on {number.value} or less."
        roll = (yield Roll(position, UN, prompt, "19.1.2", (unit.id,), marks=tinted([unit.hex], "target"))).number
        position = position.updating([unit.id], surprised=roll <= number.value)
        text = f"{dice([roll])} {unit.id} is {'surprised' if roll <= number.value else 'not surprised'}."
        yield from told(position, *number.reasons, Reason("19.1.3", text, units=(unit.id,)))
    return position


def check_surprise(position: Pos) -> Steps[Pos]:
    if position.side == UN or position.turn > surprise_lasts(position) or not position.state.attacks:
        return position
    yield from told(position, Reason("19.1.1", "It is early in the offensive, so the defenders may be surprised."))
    for hex_, kind in {h: attack.kind for attack in position.state.attacks for h in attack.hexes}.items():
        if kind == "human-wave":
            yield from told(position, Reason("19.1.4", f"Nobody in {hex_} is surprised by a human wave.", (hex_,)))
        else:
            position = yield from _startle(position, exposed(position, hex_, UN))
    return position
