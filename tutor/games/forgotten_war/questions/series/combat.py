"""Questions on attacks, barrages and retreats."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal

from tutor.engine.dice import Dice, Die
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import UnitId, ids
from tutor.engine.question import Answer, Dial, Hexes, QuestionKind, Units
from tutor.engine.ruling import Ruling, verdict
from tutor.engine.sketches import path_sketch
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.series.charts import BARRAGE_COLUMNS, FACILITY_COLUMNS, MOST_OPTIONS
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.play.marks import barrage_marks, battle_marks
from tutor.games.forgotten_war.rules.series.air_missions import judge_air_strike
from tutor.games.forgotten_war.rules.series.attack import Battle, defenders_of, foreseen, judge_attack, supply_faults
from tutor.games.forgotten_war.rules.series.barrage import judge_guns, read_barrage, weigh_barrage
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.combat_roll import (
    after_surprise,
    read_shift,
    read_surprise,
    read_table,
    reckon,
)
from tutor.games.forgotten_war.rules.series.combat_supply import supply_attack, supply_defence
from tutor.games.forgotten_war.rules.series.facilities import Facility, judge_shelling, read_strike, weigh_strike
from tutor.games.forgotten_war.rules.series.odds import choice_faults, heading
from tutor.games.forgotten_war.rules.series.results import result_in_words
from tutor.games.forgotten_war.rules.series.retreat import (
    Rout,
    judge_retreat,
    path_faults,
    retreat_toll,
    rout_from_neighbours,
)
from tutor.games.forgotten_war.rules.series.zones import attack_capable
from tutor.kit.questions import CHANCES, RETREAT

Terrain = Literal["open", "low-hills", "hills", "rough", "mountain", "village", "minor-city"]


def ask_attack(
    position: Pos,
    attackers: Units,
    targets: Hexes,
    overrun: bool = False,
    lead: UnitId = "",
    defence_lead: UnitId = "",
    terrain: Terrain | None = None,
    defence_supply: bool = True,
    surprise: Dice | None = None,
    shift: Die = 1,
    roll: Dice | None = None,
) -> Answer:
    """With a `roll` and no `surprise` roll, nobody is surprised."""
    if len(set(targets)) != 1:
        return Answer({"legal": False}, (bars("9.1", "An attack has one target hex.", targets),))
    battle = Battle(
        tuple(dict.fromkeys(attackers)),
        targets[0],
        "overrun" if overrun else "regular",
        lead,
        defence_lead,
        terrain or "",
    )
    ruling, marks = judge_attack(position, battle), battle_marks(position, battle)
    if faults := ruling.faults or (*choice_faults(position, battle), *supply_faults(position, battle)):
        return Answer({"legal": False}, faults, marks)
    unpaid = foreseen(position, battle).unpaid if defence_supply else frozenset(ids(defenders_of(position, battle)))
    found = reckon(position, replace(battle, unpaid=unpaid))
    column, sheet, reasons = found.column, found.sheet, [*ruling.reasons, *found.sheet.reasons]
    values: dict[str, object] = {"legal": True, "attack": found.attack, "defence": found.defence, "odds": found.odds}
    moved = Ruling(column)
    if surprise is not None:
        sign = read_surprise(position, found, surprise)
        moved = read_shift(position, found, sign.value * shift)
        column, reasons = moved.value, [*reasons, *sign.reasons, *moved.reasons]
        values["surprise"] = ("nobody", "attacker", "defender")[sign.value]
    if surprise is not None or roll is not None:
        sheet = after_surprise(position, found, moved)
    values |= {
        "line": found.line,
        "column": heading(position, found.line, column),
        "drm": found.drm,
        "chances": sheet.chances,
    }
    if roll is not None:
        result, row = read_table(position, found, column, roll), position.charts["combat"].row_for(roll + found.drm)
        values["result"], sheet = result.value, replace(sheet, rows=(row,))
        reasons += (*result.reasons, result_in_words(result.value))
    return Answer(values, tuple(reasons), marks, sheet)


def _attack_sketch(position: Pos, attackers: Units, targets: Hexes, **_: object) -> Marks:
    return battle_marks(position, Battle(attackers, targets[0])) if targets else Marks()


def _attack_dials(position: Pos, attackers: Units, targets: Hexes, **_: object) -> tuple[Dial, ...]:
    sides = {unit.side for unit in position.named(attackers)}
    near = (
        u for t in targets for h in position.board.neighbours[t] for side in sides for u in troops(position, h, side)
    )
    return (
        Dial("attackers", "Attackers", ids(unit for unit in near if attack_capable(position, unit))),
        Dial("overrun", "As an overrun", switch=True),
        Dial("defence_supply", "The defender uses combat supply", switch=True, on=True),
    )


def ask_combat_supply(position: Pos, units: Units, defending: bool = False) -> Answer:
    force = position.named(units)
    if defending:
        paid = supply_defence(position, force)
        after, reasons, legal = paid.value[0], paid.reasons, len(paid.value[1]) == len(force)
    else:
        spent = supply_attack(position, force)
        after, reasons, legal = spent.value, spent.reasons, not spent.faults
    tokens = sum(u.tokens for u in position.units.values()) - sum(u.tokens for u in after.units.values())
    dipping = frozenset(unit.id for unit in force if after.units[unit.id].stocks != unit.stocks)
    none = (says("9.5", f"There is no combat supply for {listed(units)}."),)
    return Answer({"supplied": legal, "tokens": tokens, "internals": dipping}, reasons or none)


def ask_barrage(position: Pos, units: Units, target: Hex, hip_shoot: bool = False, roll: Dice | None = None) -> Answer:
    firers, marks = position.named(units), barrage_marks(position, units, target)
    if any(unit.is_plane for unit in firers):
        ruling = verdict(judge_air_strike(position, firers, target, hip_shoot=hip_shoot))
    else:
        ruling = judge_guns(position, firers, target)
    if not ruling.value:
        return Answer({"legal": False}, ruling.reasons, marks)
    salvo = weigh_barrage(position, firers, target)
    values: dict[str, object] = {
        "legal": True,
        "strength": salvo.strength,
        "tokens": salvo.tokens,
        "shift": salvo.shift,
    }
    values |= {"column": salvo.column, "spotted": salvo.spotted, "chances": salvo.sheet.chances}
    reasons = (*ruling.reasons, *salvo.sheet.reasons)
    if roll is not None:
        result = read_barrage(position, firers, target, salvo.column, roll)
        values["result"], reasons = result.value, (*reasons, *result.reasons)
    return Answer(values, reasons, marks, salvo.sheet)


def ask_shell(
    position: Pos, units: Units, target: Hex, facility: Facility, hip_shoot: bool = False, roll: Die | None = None
) -> Answer:
    firers, marks = position.named(units), barrage_marks(position, units, target)
    if any(unit.is_plane for unit in firers):
        ruling = verdict(judge_air_strike(position, firers, target, facility, hip_shoot))
    else:
        ruling = judge_shelling(position, firers, target, facility)
    if not ruling.value:
        return Answer({"legal": False}, ruling.reasons, marks)
    strike = weigh_strike(position, firers, facility)
    values: dict[str, object] = {"legal": True, "strength": strike.strength, "tokens": strike.tokens}
    values |= {"column": strike.column, "chances": strike.sheet.chances}
    reasons = (*ruling.reasons, *strike.sheet.reasons)
    if roll is not None:
        result = read_strike(position, strike.column, roll, facility)
        values["hits"], reasons = result.value.hits, (*reasons, *result.reasons)
    return Answer(values, reasons, marks, strike.sheet)


def _barrage_sketch(position: Pos, units: Units, target: Hex, **_: object) -> Marks:
    return barrage_marks(position, units, target)


def _barrage_dials(position: Pos, units: Units, **_: object) -> tuple[Dial, ...]:
    sides = {unit.side for unit in position.named(units)}
    armed = (u for u in position.units.values() if u.is_artillery or u.type == "sag" or u.is_plane)
    return (Dial("units", "Firers", ids(u for u in armed if u.side in sides and u.role != "transport")),)


def ask_retreat(position: Pos, unit: UnitId, path: Hexes, foes: Hexes = ()) -> Answer:
    """From the hexes that the other side fought from; with none given, from the enemy units next to it."""
    runner = position.units[unit]
    length = max(position.board.distance(runner.hex, path[-1]), 1) if path else 0
    if not (0 < length <= MOST_OPTIONS and runner.is_ashore):
        return Answer(
            {"open": False, "legal": False}, (bars("9.12", "A ground unit retreats one hex for each option."),)
        )
    rout = Rout(length, frozenset(foes)) if foes else rout_from_neighbours(position, runner, length)
    ruling = judge_retreat(position, [runner], path, rout)
    toll = retreat_toll(position, runner, path if ruling.value else ())
    values = {
        "open": not any(path_faults(position, [runner], path, rout)),
        "legal": ruling.value,
        **toll.value._asdict(),
    }
    return Answer(values, ruling.reasons + toll.reasons, path_sketch(position, unit, path))


_ROLLED: dict[str, object] = {"legal": bool, "column": str, "chances": CHANCES, "result": str}
_ATTACK = _ROLLED | {"attack": Fraction, "defence": Fraction, "odds": str, "line": str, "drm": int, "surprise": str}
_WORDS = {"surprise": ("attacker", "defender", "nobody"), "line": ("open", "close", "very-close")}

COMBAT_QUESTIONS = {
    "attack": QuestionKind(ask_attack, _ATTACK, _attack_sketch, _attack_dials, _WORDS),
    "combat-supply": QuestionKind(ask_combat_supply, {"supplied": bool, "tokens": int, "internals": frozenset[UnitId]}),
    "barrage": QuestionKind(
        ask_barrage,
        _ROLLED | {"strength": int, "tokens": int, "shift": int, "spotted": bool},
        _barrage_sketch,
        _barrage_dials,
        choices={"column": tuple(BARRAGE_COLUMNS)},
    ),
    "shell": QuestionKind(
        ask_shell,
        {"legal": bool, "strength": int, "tokens": int, "column": str, "chances": CHANCES, "hits": int},
        _barrage_sketch,
        choices={"column": tuple(FACILITY_COLUMNS)},
    ),
    "retreat": QuestionKind(ask_retreat, {**RETREAT, "dg": bool, "steps": int}, path_sketch),
}
