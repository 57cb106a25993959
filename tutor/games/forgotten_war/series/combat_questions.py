"""What a scenario file may ask about attacks, barrages and retreats."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import UnitId, by_hex, ids
from tutor.engine.procedure import Pick
from tutor.engine.question import Answer, Dial, Dice, Die, Hexes, QuestionKind, Units
from tutor.engine.ruling import Reason, verdict
from tutor.engine.sketches import path_sketch
from tutor.engine.words import listed
from tutor.games.forgotten_war.components import Pos, Unit, enemy_of, troops
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.air import flak_modifier, mission_faults
from tutor.games.forgotten_war.series.assaults import supply_faults
from tutor.games.forgotten_war.series.attack import Battle, battle_marks, defenders_of, judge_attack
from tutor.games.forgotten_war.series.barrage import barrage_marks, judge_guns, read_barrage, weigh
from tutor.games.forgotten_war.series.battle import foreseen, in_words
from tutor.games.forgotten_war.series.charts import BARRAGE_COLUMNS
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.missions import judge_air_barrage
from tutor.games.forgotten_war.series.odds import (
    after_surprise,
    heading,
    leaders,
    read_shift,
    read_surprise,
    read_table,
    reckon,
)
from tutor.games.forgotten_war.series.paying import supply_attack, supply_defence
from tutor.games.forgotten_war.series.retreat import Rout, judge_retreat, path_faults, pays_in_zone, shaken_by
from tutor.games.forgotten_war.series.terrain import terrains
from tutor.games.forgotten_war.series.zones import attack_capable, enemy_zone

Terrain = Literal["open", "low-hills", "hills", "rough", "mountain", "village", "minor-city"]


def _choice_faults(position: Pos, battle: Battle) -> Iterator[Reason]:
    for lead, units in (
        (battle.lead, position.named(battle.attackers)),
        (battle.defence_lead, defenders_of(position, battle)),
    ):
        if lead and lead not in ids(leaders(position, units)):
            unit = position.units[lead]
            refusal = hooks.lead_fault(position, unit, by_hex(units)[unit.hex]) if unit in units else None
            yield refusal or bars("9.6", f"{lead} is not on that side of this combat.", units=[lead])
    if battle.terrain and battle.terrain not in terrains(position, battle.target):
        yield bars("9.4c", f"{battle.target} has no {battle.terrain} for the defender to pick.", [battle.target])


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
    if faults := ruling.faults or (*_choice_faults(position, battle), *supply_faults(position, battle)):
        return Answer({"legal": False}, faults, marks)
    unpaid = foreseen(position, battle).unpaid if defence_supply else frozenset(ids(defenders_of(position, battle)))
    found = reckon(position, replace(battle, unpaid=unpaid))
    column, sheet, reasons = found.column, found.sheet, [*ruling.reasons, *found.sheet.reasons]
    values: dict[str, object] = {"legal": True, "attack": found.attack, "defence": found.defence, "odds": found.odds}
    if surprise is not None:
        sign = read_surprise(position, found, surprise)
        moved = read_shift(position, found, sign.value * shift)
        column, reasons = moved.value, [*reasons, *sign.reasons, *moved.reasons]
        values["surprise"] = ("nobody", "attacker", "defender")[sign.value]
    if surprise is not None or roll is not None:
        sheet = after_surprise(position, found, column)
    values |= {
        "line": found.line,
        "column": heading(position, found.line, column),
        "drm": found.drm,
        "chances": sheet.chances,
    }
    if roll is not None:
        result, row = read_table(position, found, column, roll), position.charts["combat"].row_for(roll + found.drm)
        values["result"], sheet = result.value, replace(sheet, rows=(row,))
        reasons += (*result.reasons, in_words(result.value))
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
        ruling = verdict(
            judge_air_barrage(position, Pick("hip-shoot" if hip_shoot else "air-barrage", ids(firers), (target,)))
        )
    else:
        ruling = judge_guns(position, firers, target)
    if not ruling.value:
        return Answer({"legal": False}, ruling.reasons, marks)
    salvo = weigh(position, firers, target)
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


def _barrage_sketch(position: Pos, units: Units, target: Hex, **_: object) -> Marks:
    return barrage_marks(position, units, target)


def _barrage_dials(position: Pos, units: Units, **_: object) -> tuple[Dial, ...]:
    sides = {unit.side for unit in position.named(units)}
    armed = (u for u in position.units.values() if u.is_artillery or u.type == "sag" or u.is_plane)
    return (Dial("units", "Firers", ids(u for u in armed if u.side in sides and u.role != "transport")),)


def ask_flak(
    position: Pos, units: Units, target: Hex, mission: Literal["barrage", "trainbusting"] = "barrage"
) -> Answer:
    if faults := tuple(mission_faults(position, position.named(units), mission, target)):
        return Answer({"legal": False}, faults)
    ruling = flak_modifier(position, units, mission, target)
    last = says("14.4", f"Flak takes a step on two dice of {11 - ruling.value} or more.", [target])
    return Answer({"legal": True, "drm": ruling.value}, (*ruling.reasons, last))


def ask_retreat(position: Pos, unit: UnitId, path: Hexes) -> Answer:
    """From the enemy units next to it."""
    runner: Unit = position.units[unit]
    foes = frozenset(h for h in position.board.neighbours[runner.hex] if troops(position, h, enemy_of(runner.side)))
    if not (0 < len(path) <= 4 and runner.is_ashore):
        return Answer(
            {"open": False, "legal": False}, (bars("9.12", "A ground unit retreats one hex for each option."),)
        )
    rout = Rout(len(path), foes)
    ruling, dg, steps = judge_retreat(position, [runner], path, rout), runner.marker == "dg", 0
    reasons = list(ruling.reasons)
    for count, hex_ in enumerate(path if ruling.value else (), 1):
        now = replace(runner, marker="dg") if dg else runner
        if hex_ in enemy_zone(position, runner.side) and pays_in_zone(position, now, count):
            dg, steps = True, steps + 1
            reasons.append(
                says("9.12e", f"{unit} is already DG as it enters the enemy zone in {hex_}: it loses a step.", [hex_])
            )
        elif shaken := shaken_by(position, runner, hex_, count):
            dg, reasons = True, [*reasons, shaken]
    values = {
        "open": not any(path_faults(position, [runner], path, rout)),
        "legal": ruling.value,
        "dg": dg,
        "steps": steps,
    }
    return Answer(values, tuple(reasons), path_sketch(position, unit, path))


_ROLLED: dict[str, object] = {"legal": bool, "column": str, "chances": Mapping[str, Fraction], "result": str}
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
    "flak": QuestionKind(ask_flak, {"legal": bool, "drm": int}, _barrage_sketch),
    "retreat": QuestionKind(ask_retreat, {"open": bool, "legal": bool, "dg": bool, "steps": int}, path_sketch),
}
