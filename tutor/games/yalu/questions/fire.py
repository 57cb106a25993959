"""Questions about fire, bombardment and surprise."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Any, get_args

from tutor.engine.dice import Dice
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import UnitId, ids
from tutor.engine.question import Answer, Dial, Hexes, Units
from tutor.engine.ruling import Reason, fault, verdict
from tutor.engine.sketches import haloed, tinted
from tutor.games.yalu.model.counters import COMMUNIST, UN, Factor, enemy_of
from tutor.games.yalu.model.state import Attack, AttackKind, Pos
from tutor.games.yalu.play.marks import fire_marks
from tutor.games.yalu.rules import attack_supply, bombardment, designation, surprise
from tutor.games.yalu.rules import support as guns
from tutor.games.yalu.rules.aiming import is_astray, judge_targets
from tutor.games.yalu.rules.combat_table import read_table, reckon
from tutor.games.yalu.rules.defensive_fire import judge_defence
from tutor.games.yalu.rules.fire import Fire, FireKind, aim_faults, attack_by, exposed, one_hex_only
from tutor.games.yalu.rules.weather import air_left
from tutor.kit.questions import answer, legality


def _in_turn(position: Pos, side: str) -> Pos:
    """A question does not care whose player-turn it is, but the air allowance does."""
    return position if position.side == side else position.but(side=side).with_state(air=None, attacks=())


def _under_attack(position: Pos, fire: Fire, against: AttackKind | None) -> Pos:
    """Unless the position says otherwise, the targets of defensive fire are taken to be attacking the firers."""
    if position.state.attacks and not against:
        return position
    hexes = tuple(dict.fromkeys(unit.hex for unit in fire.firers))
    attack = Attack(
        hexes=hexes[:1] if one_hex_only(position) else hexes, units=ids(fire.targets), kind=against or "supplied"
    )
    return position.with_state(attacks=(attack,))


def _judge(position: Pos, fire: Fire, hexes: Hexes, support: Units) -> Iterable[Reason]:
    if fire.kind == "defensive-fire":
        yield from judge_defence(position, fire.firers, fire.targets)
    elif fire.kind == "bug-out" and fire.side == UN:
        yield fault("9.4.3", "Only the Communists fire at a bug-out.")
    else:
        kind = "supplied" if fire.kind == "bug-out" else fire.kind
        yield from filter(None, (designation.cannot_attack(position, unit, kind) for unit in fire.firers))
        whole = sum(len(exposed(position, h, enemy_of(fire.side))) for h in hexes)
        if designation.indivisible(position, kind) and len(fire.targets) < whole:
            yield fault("10.9.1", "A human wave must attack the whole stack in one fire.", hexes)
    yield from judge_targets(position, fire, hexes)
    yield from attack_supply.judge_artillery(position, fire)
    yield from guns.judge_support(position, fire, position.named(support))
    yield from guns.judge_air(position, fire.air)


def ask_attack(
    position: Pos,
    attackers: Units,
    targets: Hexes,
    defenders: Units = (),
    kind: FireKind = "supplied",
    artillery: Factor = 0,
    support: Units = (),
    air: Factor = 0,
    defence_support: Units = (),
    defence_air: Factor = 0,
    surprised: Units = (),
    against: AttackKind | None = None,
    roll: Dice | None = None,
) -> Answer:
    position, targets = position.updating(surprised, surprised=True), tuple(dict.fromkeys(targets))
    firers = position.named(attackers)
    if faults := aim_faults(position, firers, targets):
        return Answer({"legal": False}, tuple(faults))
    side = firers[0].side
    hit = position.named(defenders) or tuple(unit for h in targets for unit in exposed(position, h, enemy_of(side)))
    fire = Fire(firers, hit, kind, artillery, guns.in_full(position, position.named(support)), air)
    position = _in_turn(position, enemy_of(side) if kind == "defensive-fire" else side)
    if kind == "defensive-fire":
        position = _under_attack(position, fire, against)
    reasons = list(_judge(position, fire, targets, support))
    if defence_support or defence_air:
        reasons.append(fault("12.1.1", "Support changes only the UN's own rolls, never the fire aimed at it."))
    if any(is_astray(fire, unit, targets) for unit in fire.targets):
        return Answer({"legal": False}, verdict(reasons).faults)
    sums, price = reckon(position, fire), attack_supply.price(position, fire)
    if side == COMMUNIST:
        reasons += price.reasons
    if price.value and not attack_by(position, firers[0]):
        reasons.append(attack_supply.payment(position, price.value + artillery))
    ruling = verdict([*reasons, *sums.sheet.reasons])
    values: dict[str, object] = {
        "legal": ruling.value,
        "attack": sums.attack,
        "defence": sums.defence,
        "odds": sums.odds,
    }
    values |= {"column": sums.column or None, "drm": sums.drm, "asp": price.value + artillery}
    if not ruling.value:
        return Answer(values, ruling.faults, fire_marks(firers, targets))
    values["chances"], sheet = sums.sheet.chances, sums.sheet
    if roll is None:
        return Answer(values, ruling.reasons, fire_marks(firers, targets), sheet)
    result = read_table(position, sums.column, roll, sums.drm)
    sheet = replace(sheet, rows=(position.charts["combat"].row_for(roll + sums.drm),))
    return Answer(
        {**values, "result": result.value}, ruling.reasons + result.reasons, fire_marks(firers, targets), sheet
    )


def attack_sketch(position: Pos, attackers: Units, targets: Hexes, **_: Any) -> Marks:
    return fire_marks(position.named(attackers), targets) | haloed(attackers)


def _support_dials(position: Pos, kind: FireKind) -> Iterable[Dial]:
    if helpers := ids(unit for unit in position.of(UN) if unit.is_support):
        yield Dial("support", "Support", helpers)
    if air := air_left(_in_turn(position, COMMUNIST if kind == "defensive-fire" else UN)):
        yield Dial("air", "Air units", most=air)


def attack_dials(
    position: Pos, attackers: Units, targets: Hexes, kind: FireKind = "supplied", **_: Any
) -> tuple[Dial, ...]:
    side, around = position.units[attackers[0]].side, position.board.neighbours
    near = ids(u for u in position.of(side) if u.is_combat and all(h in around[u.hex] for h in targets))
    enemies = ids(unit for h in targets for unit in exposed(position, h, enemy_of(side)))
    dials = [Dial("attackers", "Firing", near)]
    if len(enemies) > 1:
        dials.append(Dial("defenders", "Singled out", enemies))
    if side == UN:
        dials += _support_dials(position, kind)
    elif kind in get_args(AttackKind):
        dials.append(Dial("kind", "Kind of attack", words=get_args(AttackKind)))
        if most := designation.most_artillery(position):
            dials.append(Dial("artillery", "ASP for artillery", most=most))
    return tuple(dials)


def ask_bombard(position: Pos, target: Hex, support: Units = (), air: Factor = 0) -> Answer:
    position, units = _in_turn(position, UN), position.named(support)
    ruling = verdict(bombardment.judge_mission(position, "bombard", units, air, [target]))
    if not ruling.value:
        return legality(ruling)
    factors = len(guns.in_full(position, units)) + air
    sheet = bombardment.troop_sheet(position, target, factors)
    values = {"legal": True, "factors": factors, "column": sheet.column, "chances": sheet.chances}
    return Answer(values, ruling.reasons + sheet.reasons, tinted([target], "target"), sheet)


def ask_asp(position: Pos, hex: Hex) -> Answer:
    return answer(asp=attack_supply.hex_price(position, hex))


def ask_surprise(position: Pos, unit: UnitId) -> Answer:
    number = surprise.surprise_number(position, position.units[unit])
    return Answer({"needs": number.value, "chance": Fraction(min(number.value, 6), 6)}, number.reasons)
