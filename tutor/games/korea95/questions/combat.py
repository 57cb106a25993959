"""What a scenario file may ask about attacks, results and retreats."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any

from tutor.engine.dice import Die
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Between, UnitId
from tutor.engine.question import Answer, Dial, Hexes, QuestionKind, Units
from tutor.engine.ruling import Reason, as_remarks, fault
from tutor.engine.sketches import hex_sketch, path_sketch, tinted
from tutor.engine.words import listed
from tutor.games.korea95.model.charts import RESULTS, Odds, Result
from tutor.games.korea95.model.counters import Factor, enemy_of
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import is_sea
from tutor.games.korea95.play.marks import battle_marks
from tutor.games.korea95.rules.air_points import most_support
from tutor.games.korea95.rules.attack import Battle, defenders
from tutor.games.korea95.rules.declaring import judge_attack, possible_attacks
from tutor.games.korea95.rules.odds import assess, lead_faults, look_up, read_table
from tutor.games.korea95.rules.replacements import eligible, return_turn
from tutor.games.korea95.rules.results import judge_losses, least_lost, losses_due
from tutor.games.korea95.rules.retreat import (
    LONGEST_RETREAT,
    implied_length,
    judge_open,
    judge_retreat,
    legal_paths,
    retreat_for,
    stages,
)
from tutor.games.korea95.rules.support import supporters
from tutor.kit.questions import CHANCES, HEXES, LEGAL, RETREAT, answer, legality

Length = Annotated[int, Between(1, LONGEST_RETREAT)]
Term = Annotated[int, Between(1, 99)]
Modifier = Annotated[int, Between(-9, 9)]


def ask_attack(
    position: Pos,
    attackers: Units,
    targets: Hexes,
    support: Units = (),
    air: Factor = 0,
    defence_support: Units = (),
    defence_air: Factor = 0,
    chemical: UnitId | None = None,
    lead: UnitId | None = None,
    roll: Die | None = None,
) -> Answer:
    if len(set(targets)) != 1:
        return legality([fault("7", "Each attack is declared against a single hex.", targets)])
    battle = Battle(attackers, targets[0], support, air, defence_support, defence_air, chemical, lead)
    ruling, marks = judge_attack(position, battle), battle_marks(position, battle)
    if faults := ruling.faults or tuple(lead_faults(position, battle)):
        return Answer({"legal": False}, faults if ruling.value else ruling.reasons, marks)
    found = assess(position, battle)
    values: dict[str, object] = {
        "legal": bool(found.column),
        "attack": found.attack,
        "defence": found.defence,
        "odds": found.odds,
    }
    reasons, sheet = (*ruling.reasons, *found.sheet.reasons), found.sheet
    if found.column:
        values |= {"column": found.heading, "drm": found.drm, "chances": sheet.chances}
        if roll is not None:
            result, sheet = read_table(position, found, roll)
            values["result"], reasons = result.value, reasons + result.reasons
    return Answer(values, reasons, marks, sheet)


def _attack_sketch(position: Pos, attackers: Units, targets: Hexes, support: Units = (), **rest: Any) -> Marks:
    behind = rest.get("defence_support", ())
    return battle_marks(position, Battle(attackers, targets[0], support, 0, behind)) if targets else Marks()


def _attack_dials(position: Pos, attackers: Units, targets: Hexes, **_: Any) -> tuple[Dial, ...]:
    if not attackers or not targets:
        return ()
    battle = Battle(attackers, targets[0])
    side = battle.side(position)
    able = dict.fromkeys((*attackers, *possible_attacks(position, side).get(targets[0], ())))
    dials = (
        Dial("attackers", "Attackers", tuple(able)),
        Dial("support", "Support", supporters(position, replace(battle, attackers=tuple(able)), False)),
        Dial("air", "Air points", most=most_support(position, side)),
        Dial("defence_support", "Defender's support", supporters(position, battle, True)),
        Dial(
            "defence_air",
            "Defender's air points",
            most=most_support(position, enemy_of(side)),
        ),
    )
    return tuple(dial for dial in dials if dial.units or dial.most)


def ask_table(position: Pos, hex: Hex, attack: Term, defence: Term, roll: Die, drm: Modifier = 0) -> Answer:
    """The result for a defender in `hex`, when the odds and the modifier are known."""
    if is_sea(position, hex):
        return Answer({"result": None}, (fault("7", f"{hex} is all sea, so no one defends there.", [hex]),))
    return answer(result=look_up(position, Odds(attack, defence), hex, roll, drm))


def ask_targets(position: Pos, unit: UnitId) -> Answer:
    attacker = position.units[unit]
    hexes = [h for h, names in possible_attacks(position, attacker.side).items() if unit in names]
    near = [h for h in position.board.neighbours[attacker.hex] if troops(position, h, enemy_of(attacker.side))]
    barred = (r for h in near if h not in hexes for r in judge_attack(position, Battle((unit,), h)).faults)
    reasons = Reason("7", f"{unit} could join an attack on {listed(hexes, 'or') or 'no hex'}.", tuple(hexes))
    return Answer({"hexes": hexes}, (reasons, *as_remarks(barred)), tinted(hexes))


def ask_losses(position: Pos, attackers: Units, target: Hex, result: Result, lose: Units = ()) -> Answer:
    """The printed value that each side must give up, and whether `lose` would pay its own side's share."""
    if not attackers:
        return legality([fault("7.2", "Pick the units that attack.")])
    battle = Battle(attackers, target)
    cost, side = losses_due(position, battle, result), battle.side(position)
    values: dict[str, object] = {"attacker": cost.value.attacker, "defender": cost.value.defender}
    reasons = cost.reasons
    for role, fighters, due in (
        ("attacker", position.named(attackers), cost.value.attacker),
        ("defender", defenders(position, target, enemy_of(side)), cost.value.defender),
    ):
        values[f"{role}-loses"] = least = least_lost(position, fighters, due)
        if least > due:
            reasons += (Reason("7.5", f"Only whole units are lost, so the {role}'s {due} costs it at least {least}."),)
    if lose:
        theirs = position.units[lose[0]].side != side
        among = defenders(position, target, enemy_of(side)) if theirs else position.named(attackers)
        paid = judge_losses(position, among, cost.value.defender if theirs else cost.value.attacker, lose)
        values["legal"], reasons = paid.value, reasons + paid.reasons
    return Answer(values, reasons, battle_marks(position, battle))


def ask_retreat(
    position: Pos,
    unit: UnitId,
    path: Hexes,
    attackers: Units | None = None,
    length: Length | None = None,
    target: Hex | None = None,
) -> Answer:
    retreat = retreat_for(position, unit, length or implied_length(path), attackers, target)
    ruling = judge_retreat(position, retreat, path)
    values = {"open": judge_open(position, retreat, path).value, "legal": ruling.value}
    return Answer(values, ruling.reasons, path_sketch(position, unit, path))


def ask_retreats(
    position: Pos,
    unit: UnitId,
    length: Length,
    attackers: Units | None = None,
    upto: Annotated[int, Between(1, 5)] | None = None,
    target: Hex | None = None,
) -> Answer:
    """With `upto`, the hexes that are left after that restriction, and those that it strikes out."""
    retreat = retreat_for(position, unit, length, attackers, target)
    sieve = stages(position, retreat)[:upto]
    left = sieve[-1].left if upto else frozenset(path[-1] for path in legal_paths(position, retreat))
    out = {h: f"✕{stage.number}" for stage in sieve for h in sorted(stage.struck - left)}
    marks = tinted(sorted(left)) | Marks(tuple((h, "fault") for h in sorted(sieve[-1].struck - left) if upto), out)
    return Answer({"hexes": left, "struck": sieve[-1].struck - left}, tuple(stage.reason for stage in sieve), marks)


def ask_replacement(position: Pos, unit: UnitId, roll: Die | None = None) -> Answer:
    ruling = eligible(position, position.units[unit], position.units[unit].hex)
    if not ruling.value or roll is None:
        return answer(eligible=ruling)
    due = return_turn(position, position.units[unit], roll)
    return Answer({"eligible": True, "turn": due.value}, (*ruling.reasons, *due.reasons))


_ATTACK = {"legal": bool, "attack": Fraction, "defence": Fraction, "odds": str, "column": str, "drm": int}
COMBAT_QUESTIONS = {
    "attack": QuestionKind(
        ask_attack,
        {**_ATTACK, "chances": CHANCES, "result": str},
        _attack_sketch,
        _attack_dials,
        {"result": (*RESULTS, "D4")},
    ),
    "table": QuestionKind(
        ask_table,
        {"result": str},
        lambda position, hex, **_: hex_sketch(position, hex),
        choices={"result": (*RESULTS, "D4")},
    ),
    "targets": QuestionKind(ask_targets, HEXES, path_sketch),
    "losses": QuestionKind(
        ask_losses,
        dict.fromkeys(("attacker", "defender", "attacker-loses", "defender-loses"), int) | LEGAL,
        lambda position, attackers, target, **_: battle_marks(position, Battle(attackers, target)),
    ),
    "retreat": QuestionKind(ask_retreat, RETREAT, path_sketch),
    "retreats": QuestionKind(ask_retreats, {**HEXES, "struck": frozenset[Hex]}, path_sketch),
    "replacement": QuestionKind(ask_replacement, {"eligible": bool, "turn": int}, path_sketch),
}
