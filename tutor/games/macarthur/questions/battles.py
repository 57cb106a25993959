"""Questions on battles: dice, odds and casualties."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any, TypeAlias, get_args

from tutor.engine.dice import Die
from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import Between, UnitId, ids
from tutor.engine.question import Answer, Dial, QuestionKind
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import hex_sketch
from tutor.engine.words import counted
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.macarthur.model.counters import Force, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import attackers_of, held_by, is_sea
from tutor.games.macarthur.model.words import die_count
from tutor.games.macarthur.play.marks import attack_marks
from tutor.games.macarthur.rules import bataan, landings, movement, odds, retreating
from tutor.games.macarthur.rules.battles import (
    MOST_DICE,
    ROLES,
    Battle,
    Edge,
    battle_for,
    can_be_fought,
    count_dice,
    dice_thrown,
    earned_dice,
    earning,
    without_dice,
)
from tutor.games.macarthur.rules.casualties import first_to_go, read_throw, toll

Few: TypeAlias = Annotated[int, Between(0, 20)]


@dataclass(frozen=True)
class Dice:
    attacker: tuple[Die, ...] = ()
    defender: tuple[Die, ...] = ()


def _attack_sketch(position: Pos, attackers: tuple[UnitId, ...], targets: tuple[Hex, ...], **_: Any) -> Marks:
    marks = attack_marks(position.updating(attackers, attacking=targets[0]), targets[0]) if targets else Marks()
    return marks | Marks(halos=dict.fromkeys(attackers, "picked"))


def _approach(position: Pos, attackers: tuple[str, ...], targets: tuple[Hex, ...], breakout: bool) -> Iterable[Reason]:
    units = position.named(attackers)
    if len(set(targets)) != 1 or len({u.side for u in units}) != 1:
        yield fault("battles", "A battle is fought for one town, by one or more units of one side.", targets)
        return
    target, side = targets[0], units[0].side
    if target not in held_by(position, enemy(side)):
        yield fault("battles", f"No {enemy(side)} unit is in {target}, so there is nothing to fight.", targets)
        return
    for home in sorted({u.hex for u in units}):
        group = [u for u in units if u.hex == home]
        if breakout:
            yield from retreating.judge_breakout(position, group, target).faults
        elif not is_sea(position, home):
            # Those already on the road are judged as if they had still to take it.
            before = movement.turn_of(position, side).updating((u.id for u in group if u.attacking), used=())
            before = before.updating(attackers, attacking=None)
            yield from movement.judge_way(before, before.named(ids(group)), targets[:1]).faults
        elif target not in position.board.neighbours[home]:
            yield fault("landings", f"{home} does not point to {target}.", [home])
        elif len(group) > (most := landings.capacity(position, home)):
            yield fault("landings", f"{home} handles only {counted(most, 'unit')} a turn.", [home])


def _after_a_wipe_out(position: Pos, battle: Battle, casualties: Force) -> tuple[Reason, ...]:
    """What a lower total still costs the attacker, who gives up first the units that it would cost."""
    doomed = retreating.lost_to_lower_total(position, battle).value
    gone = first_to_go(sorted(battle.attackers, key=lambda unit: unit not in doomed), casualties)
    survivors = tuple(unit for unit in battle.attackers if unit.id not in gone)
    return retreating.lost_to_lower_total(position, replace(battle, attackers=survivors)).reasons


def read_dice(position: Pos, battle: Battle, dice: Dice, counts: list[int]) -> tuple[dict[str, object], list[Reason]]:
    throws = dice.attacker, dice.defender
    if wrong := [(role, n) for role, n, throw in zip(ROLES, counts, throws, strict=True) if len(throw) != n]:
        return {"legal": False}, [fault("battles", f"The {role} throws {die_count(n)} here.") for role, n in wrong]
    sides, forces = [battle.units(r)[0].side for r in ROLES], [Force.of(battle.units(r)) for r in ROLES]
    reads = [read_throw(position, side, throw) for side, throw in zip(sides, throws, strict=True)]
    suffered = reads[1].value, reads[0].value
    tolls = [toll(position, *given) for given in zip(sides, forces, suffered, strict=True)]
    left = [force.less(lost.value) for force, lost in zip(forces, tolls, strict=True)]
    totals = sum(throws[0]), sum(throws[1])
    loser = retreating.who_retreats(position, totals[0] - totals[1], left[0], left[1], suffered[1] - suffered[0])
    reasons = [r for ruling in (*reads, *(t for t in tolls if t.value.total)) for r in ruling.reasons]
    reasons.append(retreating.verdict_on(loser, throws, left[0], left[1], battle.town))
    if loser == "attacker":
        homes = ([u for u in battle.attackers if u.hex == home] for home in sorted({u.hex for u in battle.attackers}))
        reasons += filter(None, (retreating.no_way_home(position, battle, group) for group in homes))
    elif left[0].total and not left[1].total and totals[0] < totals[1]:
        reasons += _after_a_wipe_out(position, battle, tolls[0].value)
    values: dict[str, object] = {"casualties": dict(zip(ROLES, suffered, strict=True)), "retreats": loser}
    return values | {"lost": {role: lost.value._asdict() for role, lost in zip(ROLES, tolls, strict=True)}}, reasons


def _chances(position: Pos, counts: list[int], found: dict[odds.Ending, Fraction]) -> dict[str, object]:
    losses = {shown: odds.by(found, shown) for shown in get_args(odds.Shown)[1:]}
    return {"totals": odds.totals(position, *counts), "chances": odds.by(found, "winner"), **losses}


def attack(
    position: Pos,
    attackers: tuple[UnitId, ...],
    targets: tuple[Hex, ...],
    dice: Dice | None = None,
    breakout: bool = False,
    chart: odds.Shown = "winner",
) -> Answer:
    marks = _attack_sketch(position, attackers, targets)
    if faults := tuple(_approach(position, attackers, targets, breakout)):
        return Answer({"legal": False}, faults, marks)
    position = position.updating(attackers, attacking=targets[0])
    battle = Battle(targets[0], position.named(attackers), battle_for(position, targets[0]).defenders, breakout)
    counts, able = [count_dice(position, battle, role).value for role in ROLES], can_be_fought(position, battle)
    values: dict[str, object] = {"legal": able.value, "attack": counts[0], "defence": counts[1]}
    if not able.value:
        return Answer(values, able.reasons, marks)
    if bataan.is_open_city(position, battle.town) or not battle.defenders:
        rule = "bataan.manila" if battle.defenders else "retreating"
        reason = Reason(rule, f"The units in {battle.town} must retreat without a fight.", targets)
        values |= {"attack": 0, "defence": 0, "chances": {"attacker": 1}, "retreats": "defender"}
        return Answer(values | {"casualties": dict.fromkeys(ROLES, 0)}, (reason, *able.reasons), marks)
    sums = odds.dice_sums(position, battle)
    if dice:
        result, reasons = read_dice(position, battle, dice, counts)
        return Answer(values | result, (*able.reasons, *Worksheet(sums).reasons, *reasons), marks, Worksheet(sums))
    found = odds.battle_endings(position, battle)
    sheet = odds.chart(sums, found, chart)
    return Answer(values | _chances(position, counts, found), (*able.reasons, *sheet.reasons), marks, sheet)


def _attack_dials(position: Pos, attackers: tuple[UnitId, ...], targets: tuple[Hex, ...], **_: Any) -> tuple[Dial, ...]:
    near = (
        u
        for t in targets[:1]
        for h in position.board.neighbours[t]
        for u in position.at(h)
        if t not in held_by(position, u.side)
    )
    return (Dial("attackers", "Attackers", tuple(dict.fromkeys((*attackers, *ids(near))))),)


def _force_marks(position: Pos, forces: tuple[Force, Force]) -> Marks:
    """An empty board of two towns pictures the two forces."""
    towns = tuple(position.board.terrain)
    if len(towns) != len(forces) or position.units:
        return Marks()
    notes = {town: f"{force.large}L {force.small}S" for town, force in zip(towns, forces, strict=True)}
    return Marks(notes=notes, lines=(Line(towns, "attack"),))


def any_odds(
    position: Pos,
    attacker_large: Few = 0,
    attacker_small: Few = 0,
    defender_large: Few = 0,
    defender_small: Few = 0,
    chart: odds.Shown = "winner",
) -> Answer:
    """Any two forces, with no die added or taken away."""
    forces = Force(attacker_large, attacker_small), Force(defender_large, defender_small)
    counts, sums = [dice_thrown(position, force, Edge()) for force in forces], []
    for title, force, count in zip(("Attack", "Defence"), forces, counts, strict=True):
        lines = [earning(position, force)]
        if earned_dice(position, force) != count:
            lines.append(Reason("battles", f"Nobody throws more than {MOST_DICE} dice."))
        sums.append(Sum(title, die_count(count), tuple(lines)))
    able = Ruling(True)
    if not forces[0].total or not forces[1].total:
        able = verdict([fault("battles", "A battle needs an attacker and a defender.")])
    elif not counts[0]:
        able = without_dice(position, None)
    values: dict[str, object] = {"legal": able.value, "attack": counts[0], "defence": counts[1]}
    if not able.value:
        return Answer(values, able.reasons, _force_marks(position, forces), Worksheet(tuple(sums)))
    found = odds.endings(position, *forces)
    sheet = odds.chart(tuple(sums), found, chart)
    return Answer(
        values | _chances(position, counts, found),
        (*able.reasons, *sheet.reasons),
        _force_marks(position, forces),
        sheet,
    )


def _odds_dials(position: Pos, **_: Any) -> tuple[Dial, ...]:
    return tuple(Dial(f"{r}_{size}", f"{r.title()}'s {size.title()}", most=10) for r in ROLES for size in Force._fields)


def throw(position: Pos, dice: tuple[Die, ...]) -> Answer:
    read = read_throw(position, "A player", dice)
    return Answer({"casualties": read.value, "total": sum(dice)}, read.reasons)


def losses(position: Pos, hex: Hex, casualties: Few, attackers: bool = False) -> Answer:
    """What casualties cost a town's defenders, or those attacking it."""
    units = attackers_of(position, hex) if attackers else battle_for(position, hex).defenders
    lost = toll(position, units[0].side if units else hex, Force.of(units), casualties)
    return Answer({"units": lost.value.total, **lost.value._asdict()}, lost.reasons)


_ODDS = {"legal": bool, "attack": int, "defence": int} | dict.fromkeys(
    ("totals", "chances", "attacker-losses", "defender-losses"), dict[str, Fraction]
)
_THROWN = {"casualties": dict[str, int], "lost": dict[str, dict[str, int]], "retreats": str}

BATTLE_QUESTIONS = {
    "attack": QuestionKind(
        attack, {**_ODDS, **_THROWN}, _attack_sketch, _attack_dials, {"retreats": get_args(retreating.Loser)}
    ),
    "odds": QuestionKind(any_odds, _ODDS, dials=_odds_dials),
    "throw": QuestionKind(throw, {"casualties": int, "total": int}),
    "losses": QuestionKind(losses, dict.fromkeys(("units", "large", "small"), int), hex_sketch),
}
