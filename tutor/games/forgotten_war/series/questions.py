"""What a scenario file may ask about movement and supply."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, UnitId, ids
from tutor.engine.procedure import Pick
from tutor.engine.question import Answer, Dice, Die, Hexes, QuestionKind, Units
from tutor.engine.ruling import verdict
from tutor.engine.sketches import path_sketch, tinted
from tutor.engine.words import counted, figure, listed
from tutor.games.forgotten_war.components import Pos, air_bases, combat_units, level_of
from tutor.games.forgotten_war.counters import Factor, sp_words
from tutor.games.forgotten_war.layers import line_marks, zone_marks
from tutor.games.forgotten_war.legend import face
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.breakout import breakout_faults
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.control import category, controller, share
from tutor.games.forgotten_war.series.fuel import burns_fuel, fuel_up
from tutor.games.forgotten_war.series.modes import judge_modes
from tutor.games.forgotten_war.series.movement import judge_move, reach, route, stops
from tutor.games.forgotten_war.series.paths import draw_range
from tutor.games.forgotten_war.series.paying import eating_price, on_hand, shared_taps, taps
from tutor.games.forgotten_war.series.ports import capacity
from tutor.games.forgotten_war.series.rail import detrainable, open_sources
from tutor.games.forgotten_war.series.rebuilds import plan, repl_faults
from tutor.games.forgotten_war.series.stacking import judge_stack, size_of, stacked
from tutor.games.forgotten_war.series.strength import action_rating, allowance, combat_strength
from tutor.games.forgotten_war.series.supply import trace
from tutor.games.forgotten_war.series.supply_phase import attrition_loss, attrition_sheet
from tutor.games.forgotten_war.series.transport import judge_rail
from tutor.games.forgotten_war.series.zones import attack_capable, explain_zones, has_zone, zone


def ask_zoc(position: Pos, side: Side) -> Answer:
    return Answer({"hexes": zone(position, side)}, tuple(explain_zones(position, side)), zone_marks(side, position))


def _sketch(position: Pos, unit: str = "", units: Units = (), hex: str = "", to: str = "", **_: object) -> Marks:
    named = position.named((unit, *units))
    return tinted(filter(None, (hex, to)), "picked") | Marks(halos=dict.fromkeys(ids(named), "picked"))


def ask_move(position: Pos, unit: UnitId, path: Hexes) -> Answer:
    ruling = judge_move(position, position.units[unit], path)
    return Answer(ruling.value._asdict(), ruling.reasons, path_sketch(position, unit, path))


def ask_get_to(position: Pos, unit: UnitId, hex: Hex) -> Answer:
    return ask_move(position, unit, route(position, [position.units[unit]], hex))


def ask_reach(position: Pos, unit: UnitId) -> Answer:
    mover = position.units[unit]
    costs, stopping = reach(position, [mover]), stops(position, mover, (unit,))
    rim = {h for near in (mover.hex, *costs) for h in position.board.neighbours[near]} - {mover.hex, *costs}
    faults = (r for h in sorted(rim)[:40] for r in judge_move(position, mover, route(position, [mover], h)).faults)
    limits = {reason.rule: replace(reason, fault=False) for reason in faults}
    marks = Marks(
        tuple((h, "stop" if h in stopping else "reach") for h in costs), {h: figure(c) for h, c in costs.items()}
    )
    return Answer({"hexes": frozenset(costs)}, (*allowance(position, mover).reasons, *limits.values()), marks)


def ask_mode(position: Pos, unit: UnitId, mode: Literal["combat", "move", "reserve", "strat"]) -> Answer:
    ruling = verdict(
        judge_modes(position, [position.units[unit]], f"{mode}-mode" if mode in ("combat", "move") else mode)
    )
    return Answer({"legal": ruling.value}, ruling.reasons)


def ask_stack(position: Pos, hex: Hex) -> Answer:
    ruling = judge_stack(position, hex)
    return Answer(
        {"legal": ruling.value, "re": max(stacked(position, hex, s) for s in position.game.sides)}, ruling.reasons
    )


def ask_supply(position: Pos, unit: UnitId) -> Answer:
    ruling = trace(position, position.units[unit])
    return Answer({"supplied": ruling.value}, ruling.reasons, line_marks(ruling.reasons))


def ask_cut_off(position: Pos, side: Side) -> Answer:
    traced = {unit: trace(position, unit) for unit in combat_units(position, side)}
    reasons = tuple(dict.fromkeys(reason for ruling in traced.values() for reason in ruling.reasons))
    reasons = reasons or (says("12.6", f"The {side} side has no combat unit ashore."),)
    return Answer({"hexes": {u.hex for u, ruling in traced.items() if not ruling.value}}, reasons, line_marks(reasons))


def ask_sources(position: Pos, side: Side) -> Answer:
    found, every = open_sources(position, side), hooks.sources(position, side)
    reasons = [
        every[h] if h in found else says("12.6", f"The enemy, or its zone, closes {h}.", [h]) for h in sorted(every)
    ]
    none = [says("12.6", f"The {side} side has no supply source.")]
    return Answer({"hexes": found}, tuple(reasons or none), tinted(found, "source"))


def ask_detrainable(position: Pos, side: Side) -> Answer:
    text = "A detrainable hex is a friendly rail hex with a village, city, port or engineer HQ, on clear rails to a source."
    found = detrainable(position, side)
    return Answer({"hexes": found}, (says("13.3c", text, sorted(found)),), tinted(found, "road-source"))


def ask_draw(position: Pos, unit: UnitId) -> Answer:
    found = taps(position, position.units[unit], ())
    first = {tap.store: tap for tap in reversed(found)}
    reasons = [reason for tap in first.values() for reason in tap.link.reasons(unit)]
    tokens = on_hand(position, found)
    text = f"Within {draw_range(position)} MP, or by an HQ's throw, {unit} reaches {sp_words(tokens)}."
    values = {"reaches": bool(found), "tokens": tokens, "hexes": {tap.link.draw.end for tap in found}}
    return Answer(values, (*reasons, says("12.3", text, units=[unit])), line_marks(reasons))


def ask_fuel(position: Pos, units: Units) -> Answer:
    stack = position.named(units)
    ruling = fuel_up(position, stack)
    spent = sum(u.tokens for u in position.units.values()) - sum(u.tokens for u in ruling.value.units.values())
    free = (
        says("12.5", f"{u.id} needs no fuel: only combat units on tracks or trucks do.")
        for u in stack
        if not burns_fuel(position, u)
    )
    ready = (says("12.5c", f"{u.id} is fuelled already.") for u in stack if u.fuelled or u.has_fuel)
    return Answer(
        {"legal": not ruling.faults, "tokens": spent}, (*ruling.reasons, *free, *ready), line_marks(ruling.reasons)
    )


def ask_eat(position: Pos, units: Units) -> Answer:
    stack = position.named(units)
    tokens = eating_price(position, stack)
    enough = bool(stack) and on_hand(position, shared_taps(position, stack)) >= tokens
    reasons = [
        says(
            "12.6c",
            f"{figure(size_of(position, stack))} RE eat {tokens}T, at 1T for each 2 RE, rounded up.",
            units=units,
        )
    ]
    reasons += [bars("12.6c", "They do not all reach that much.")] * (not enough)
    reasons += [bars("5.8b", f"In Strat Mode {u.id} cannot eat off the map.") for u in stack if u.marker == "strat"]
    return Answer({"legal": verdict(reasons).value, "tokens": tokens}, tuple(reasons))


def ask_attrition(position: Pos, hex: Hex, roll: Dice | None = None) -> Answer:
    """For those marked out of supply; if none is, for all."""
    units = [unit for unit in position.at(hex) if unit.is_combat and unit.is_ashore]
    if not (stack := [unit for unit in units if unit.oos] or units):
        return Answer({"steps": 0}, (says("12.8a", f"There is no combat unit in {hex}.", [hex]),))
    sheet = attrition_sheet(position, stack)
    values: dict[str, object] = {"column": sheet.column, "chances": sheet.chances}
    if roll is not None:
        values["steps"] = attrition_loss(position, stack, roll)
    return Answer(values, sheet.reasons, sheet=sheet)


def ask_breakout(position: Pos, unit: UnitId) -> Answer:
    faults = tuple(breakout_faults(position, position.units[unit]))
    return Answer({"legal": not faults}, faults or (says("12.8e", f"{unit} may try to break out.", units=[unit]),))


def ask_capture(position: Pos, unit: UnitId, roll: Die) -> Answer:
    piece = position.units[unit]
    if not (piece.is_dump or piece.is_transport):
        return Answer({"tokens": 0, "points": 0}, (says("9.14", f"{unit} is neither supply nor transport."),))
    tokens, points = (
        share(position, category(piece), n, roll) for n in (piece.tokens, piece.points * piece.is_transport)
    )
    text = f"A {roll} captures {sp_words(tokens)}" + f" and {counted(points, 'point')}" * piece.is_transport
    text += "; the rest is " + ("displaced." if piece.is_transport else "destroyed.")
    return Answer(
        {"tokens": tokens, "points": points, "left": piece.tokens - tokens}, (says("9.14c", text, units=[unit]),)
    )


def ask_rail(position: Pos, units: Units, to: Hex, tokens: Factor = 0) -> Answer:
    if not units:
        return Answer({"legal": False}, (bars("13.3e", "Name the cargo."),))
    ruling = judge_rail(
        position.but(side=position.units[units[0]].side, phase="movement"), Pick("rail", units, (to,), tokens)
    )
    return Answer({"legal": not ruling.faults, "cost": ruling.value}, ruling.reasons)


def ask_cargo(position: Pos, units: Units) -> Answer:
    each = [hooks.cargo_size(position, unit) for unit in position.named(units)]
    total = sum((ruling.value for ruling in each), Fraction(0))
    return Answer(
        {"sp": total}, (*(r for ruling in each for r in ruling.reasons), says("4.7", f"In all, {figure(total)} SP."))
    )


def ask_port(position: Pos, hex: Hex, side: Side) -> Answer:
    ruling = capacity(position, hex, side)
    return Answer({"sp": ruling.value}, ruling.reasons)


def ask_rebuild(position: Pos, name: str, repls: Units) -> Answer:
    """`name` is a unit in the dead pile, or a reduced one."""
    picked, pool = position.named(repls), (*position.state.dead, *(u for u in position.units.values() if u.lost))
    unit = next((u for u in pool if picked and u.id.casefold() == name.casefold() and u.side == picked[0].side), None)
    if unit is None:
        return Answer({"legal": False}, (bars("13.5a", f"{name} is not a dead or reduced unit of the Repls' side."),))
    ruling = verdict(list(repl_faults(position, picked)) or plan(position, unit, picked).reasons)
    return Answer({"legal": ruling.value}, ruling.reasons)


def ask_unit(position: Pos, unit: UnitId) -> Answer:
    if not (found := position.units.get(unit)):
        return Answer({"steps": 0, "tokens": 0}, (says("9.11", f"{unit} is no longer on the map."),))
    attack, defence = (combat_strength(position, found, attacking) for attacking in (True, False))
    moves, armed = allowance(position, found), attack_capable(position, found)
    values: dict[str, object] = {"hex": found.hex, "mode": found.marker or found.mode, "steps": found.steps_left}
    values |= {
        "tokens": found.tokens,
        "allowance": moves.value,
        "mobility": found.face_mobility,
        "active": found.active,
    }
    reasons = [says("3.1", f"{face(position, found).description}.", units=[unit]), *moves.reasons]
    if found.is_combat:
        values |= {"attack": attack.value * armed, "defence": defence.value, "ar": action_rating(position, found)}
        values |= {
            "re": hooks.regiments(position, found),
            "zoc": has_zone(position, found),
            "class": found.combat_class,
        }
        values |= {"oos": found.oos, "stocks": found.stocks, "fuelled": found.fuelled or found.has_fuel}
        reasons += (*attack.reasons * armed, *defence.reasons)
    return Answer(values, tuple(dict.fromkeys(reasons)))


def ask_hex(position: Pos, hex: Hex) -> Answer:
    units, side = [unit for unit in position.at(hex) if not unit.box], controller(position, hex)
    values = {"control": side, "units": frozenset(ids(units)), "terrain": hooks.ground(position, hex)}
    counts = {"tokens": sum(u.tokens for u in units), "hedgehog": level_of(position, "hedgehog", hex)}
    text = f"The {side} side controls {hex}, which holds {listed(ids(units)) or 'no counter'}."
    return Answer({**values, **counts, "air-base": air_bases(position).get(hex, 0)}, (says("4.8", text, [hex]),))


_HEXES, _LEGAL = {"hexes": frozenset[Hex]}, {"legal": bool}
_UNIT: dict[str, object] = {"hex": Hex, "mode": str, "mobility": str, "class": str, "stocks": str}
_UNIT |= dict.fromkeys(("steps", "tokens", "ar"), int) | dict.fromkeys(
    ("attack", "defence", "allowance", "re"), Fraction
)
_UNIT |= dict.fromkeys(("zoc", "oos", "fuelled", "active"), bool)
_WORDS = {
    "mode": ("combat", "move", "reserve", "strat", "exploit", "dg"),
    "mobility": ("leg", "track", "truck"),
    "class": ("armor", "mech", "other"),
    "stocks": ("full", "low", "exhausted"),
}
_HEX: dict[str, object] = {
    "control": Side,
    "units": frozenset[UnitId],
    "terrain": str,
    "tokens": int,
    "hedgehog": int,
    "air-base": int,
}

QUESTIONS = {
    "zoc": QuestionKind(ask_zoc, _HEXES),
    "move": QuestionKind(ask_move, {"legal": bool, "cost": Fraction}, path_sketch),
    "get-to": QuestionKind(ask_get_to, {"legal": bool, "cost": Fraction}, _sketch),
    "reach": QuestionKind(ask_reach, _HEXES, _sketch),
    "mode": QuestionKind(ask_mode, _LEGAL, _sketch),
    "stack": QuestionKind(ask_stack, {"legal": bool, "re": Fraction}, _sketch),
    "supply": QuestionKind(ask_supply, {"supplied": bool}, _sketch),
    "cut-off": QuestionKind(ask_cut_off, _HEXES),
    "sources": QuestionKind(ask_sources, _HEXES),
    "detrainable": QuestionKind(ask_detrainable, _HEXES),
    "draw": QuestionKind(ask_draw, {"reaches": bool, "tokens": int, **_HEXES}, _sketch),
    "fuel": QuestionKind(ask_fuel, {"legal": bool, "tokens": int}, _sketch),
    "eat": QuestionKind(ask_eat, {"legal": bool, "tokens": int}, _sketch),
    "attrition": QuestionKind(ask_attrition, {"column": str, "chances": Mapping[str, Fraction], "steps": int}, _sketch),
    "breakout": QuestionKind(ask_breakout, _LEGAL, _sketch),
    "capture": QuestionKind(ask_capture, {"tokens": int, "points": int, "left": int}, _sketch),
    "rail": QuestionKind(ask_rail, {"legal": bool, "cost": Fraction}, _sketch),
    "cargo": QuestionKind(ask_cargo, {"sp": Fraction}, _sketch),
    "port": QuestionKind(ask_port, {"sp": Fraction}, _sketch),
    "rebuild": QuestionKind(ask_rebuild, _LEGAL),
    "unit": QuestionKind(ask_unit, _UNIT, _sketch, choices=_WORDS),
    "hex": QuestionKind(ask_hex, _HEX, _sketch),
}
