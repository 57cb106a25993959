"""Questions about fire, bombardment and surprise."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple, get_args

from tutor.engine.dice import Dice
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import UnitId, ids
from tutor.engine.question import Answer, Dial, Hexes, Units
from tutor.engine.ruling import Reason, Ruling, fault, sound, verdict
from tutor.engine.sketches import haloed, tinted
from tutor.games.yalu.model.counters import COMMUNIST, UN, Factor, Unit, enemy_of
from tutor.games.yalu.model.phases import COMBAT
from tutor.games.yalu.model.state import Attack, AttackKind, Pos
from tutor.games.yalu.play.marks import fire_marks
from tutor.games.yalu.rules import attack_supply, bombardment, designation, surprise
from tutor.games.yalu.rules import support as guns
from tutor.games.yalu.rules.aiming import ChanceToFire, is_astray, judge_targets
from tutor.games.yalu.rules.assault import chance_to_assault
from tutor.games.yalu.rules.bug_out import chance_at_runners
from tutor.games.yalu.rules.combat_table import read_table, reckon
from tutor.games.yalu.rules.defensive_fire import chance_to_defend
from tutor.games.yalu.rules.designation import Declaration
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
        hexes=hexes[:1] if one_hex_only(position, fire.side) else hexes,
        units=ids(fire.targets),
        kind=against or "supplied",
    )
    return position.with_state(attacks=(attack,))


class _Setting(NamedTuple):
    """A position brought to the moment of a fire, by the steps that play would take."""

    chance: ChanceToFire | None
    """None if one of those steps is refused."""
    reasons: Sequence[Reason] = ()


def _designated(position: Pos, fire: Fire, hexes: Hexes, kind: AttackKind) -> _Setting:
    """Designates those of the firers that are not in an attack already."""
    newcomers = ids(unit for unit in fire.firers if not attack_by(position, unit))
    if not newcomers or (position.phase == "assault" and position.state.attacks):
        return _Setting(chance_to_assault(position))
    artillery = fire.artillery if sound(attack_supply.judge_artillery(position, fire)) else 0
    declared = Declaration(newcomers, hexes, kind, artillery)
    if faults := verdict(designation.judge_attack(position, declared)).faults:
        return _Setting(None, faults)
    after = designation.designate(position, declared)
    cost = attack_supply.asp_left(position) - attack_supply.asp_left(after)
    charged = cost and attack_supply.price(position, fire).value
    return _Setting(chance_to_assault(after), [attack_supply.payment(position, cost)] if charged else [])


def _setting(position: Pos, fire: Fire, hexes: Hexes, against: AttackKind | None) -> _Setting:
    if fire.kind == "defensive-fire":
        return _Setting(chance_to_defend(_under_attack(position, fire, against)))
    if fire.kind == "bug-out":
        return _Setting(chance_at_runners(position, fire.targets, hexes[0]))
    return _designated(position, fire, hexes, fire.kind)


def _as_asked(position: Pos, firers: Sequence[Unit], kind: FireKind | None) -> tuple[Pos, FireKind]:
    """Left out, the kind is that of the firers' attack. Any other kind sets the designated attacks aside."""
    side = firers[0].side
    if kind == "defensive-fire":
        return _in_turn(position, enemy_of(side)), kind
    position = _in_turn(position, side)
    if attack := attack_by(position, firers[0]):
        if kind in (None, attack.kind):
            return position, attack.kind
        position = position.with_state(attacks=())
    return position, kind or "supplied"


def _with_help(position: Pos, fire: Fire, support: Units) -> Ruling[Fire]:
    """The fire with what the question adds, or else with all that is committed to it."""
    committed = guns.backed(position, replace(fire, artillery=0, air=0))
    if not (support or fire.air):
        fire = replace(committed, artillery=fire.artillery or committed.artillery)
        return Ruling(fire, tuple(attack_supply.judge_artillery(position, fire)))
    added = [unit for unit in position.named(support) if unit.id not in committed.support]
    given = tuple(id_ for id_ in committed.support if id_ in support) + guns.in_full(position, added)
    fire = replace(fire, support=given)
    reasons = (
        *attack_supply.judge_artillery(position, fire),
        *guns.judge_support(position, fire, added),
        *guns.judge_air(position, fire.air - committed.air),
    )
    return Ruling(fire, reasons)


def _aimed(chance: ChanceToFire, fire: Fire, hexes: Hexes, chosen: bool) -> Ruling[Fire]:
    """Unless the targets were `chosen`, they are all that the firers may fire at."""
    targets = fire.targets if chosen else chance.open_to(fire.firers, hexes) or fire.targets
    reasons = chance.judge_fire(fire.firers, targets, hexes)
    return Ruling(replace(fire, targets=tuple(targets), kind=chance.kind(fire.firers)), tuple(reasons))


def ask_attack(
    position: Pos,
    attackers: Units,
    targets: Hexes,
    defenders: Units = (),
    kind: FireKind | None = None,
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
    if firers:
        position, kind = _as_asked(position, firers, kind)
    if faults := aim_faults(position, firers, targets):
        return Answer({"legal": False}, tuple(faults))
    every = tuple(unit for h in targets for unit in exposed(position, h, enemy_of(firers[0].side)))
    fire = Fire(firers, position.named(defenders) or every, kind or "supplied", artillery, air=air)
    if any(is_astray(fire, unit, targets) for unit in fire.targets):
        return Answer({"legal": False}, verdict(judge_targets(position, fire, targets)).faults)
    chance, earlier = _setting(position, fire, targets, against)
    aimed = Ruling(fire, tuple(judge_targets(position, fire, targets)))
    if chance:
        position, aimed = chance.position, _aimed(chance, fire, targets, bool(defenders))
    helped = _with_help(position, aimed.value, support)
    reasons = [*aimed.reasons, *helped.reasons]
    if defence_support or defence_air:
        reasons.append(fault("12.1.1", "Support changes only the UN's own rolls, never the fire aimed at it."))
    return _reckoned(position, helped.value, reasons, earlier, roll)


def _reckoned(position: Pos, fire: Fire, reasons: list[Reason], earlier: Sequence[Reason], roll: int | None) -> Answer:
    sums, price = reckon(position, fire), attack_supply.price(position, fire)
    priced = price.reasons if fire.side == COMMUNIST else ()
    ruling, marks = verdict([*reasons, *priced, *earlier, *sums.sheet.reasons]), fire_marks(fire.firers, fire.hexes)
    values: dict[str, object] = {"legal": ruling.value, "attack": sums.attack, "defence": sums.defence}
    values |= {"odds": sums.odds, "column": sums.column or None, "drm": sums.drm, "asp": price.value + fire.artillery}
    if not ruling.value:
        return Answer(values, ruling.faults, marks)
    values["chances"] = sums.sheet.chances
    if roll is None:
        return Answer(values, ruling.reasons, marks, sums.sheet)
    result = read_table(position, sums.column, roll, sums.drm)
    sheet = replace(sums.sheet, rows=(position.charts["combat"].row_for(roll + sums.drm),))
    return Answer({**values, "result": result.value}, ruling.reasons + result.reasons, marks, sheet)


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
        dials.append(Dial("kind", "Kind of attack", words=designation.attack_kinds(position)))
        if most := designation.most_artillery(position):
            dials.append(Dial("artillery", "ASP for artillery", most=most))
    return tuple(dials)


def ask_bombard(position: Pos, target: Hex, support: Units = (), air: Factor = 0) -> Answer:
    too_late = position.side == UN and position.phase in ("reinforcement", "movement", *COMBAT, "morale")
    timing = (Reason("3.1", "This turn's Bombardment Phase is over, so that must wait for the next."),)
    position, units = _in_turn(position, UN), position.named(support)
    ruling = verdict(bombardment.judge_mission(position, "bombard", units, air, [target]))
    if not ruling.value:
        return legality(ruling)
    factors = len(guns.in_full(position, units)) + air
    sheet = bombardment.troop_sheet(position, target, factors)
    values = {"legal": True, "factors": factors, "column": sheet.column, "chances": sheet.chances}
    return Answer(
        values, ruling.reasons + sheet.reasons + (timing if too_late else ()), tinted([target], "target"), sheet
    )


def ask_asp(position: Pos, hex: Hex) -> Answer:
    return answer(asp=attack_supply.hex_price(position, hex))


def ask_surprise(position: Pos, unit: UnitId) -> Answer:
    number = surprise.surprise_number(position, position.units[unit])
    return Answer({"needs": number.value, "chance": Fraction(min(number.value, 6), 6)}, number.reasons)
