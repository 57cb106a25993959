"""What a scenario file may ask about movement, stacking, supply and the state of play."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, UnitId, ids
from tutor.engine.question import Answer, Hexes, QuestionKind
from tutor.engine.ruling import Reason, verdict
from tutor.engine.sketches import hex_sketch, path_sketch
from tutor.engine.words import counted, figure, listed
from tutor.games.korea95.components import NORTH, SOUTH, Pos, ground_units, party_of, troops
from tutor.games.korea95.control import controller
from tutor.games.korea95.faces import face
from tutor.games.korea95.helicopters import fuel
from tutor.games.korea95.layers import line_marks, victory_marks
from tutor.games.korea95.militia import militia
from tutor.games.korea95.movement import halting, points_left, rooted
from tutor.games.korea95.movement_phase import judge_lift, judge_move, reach, reach_marks, route
from tutor.games.korea95.phases import PHASES
from tutor.games.korea95.stacking import brigades, judge_stack, top_unit
from tutor.games.korea95.supply import sources, trace
from tutor.games.korea95.terrain import country, named, towns
from tutor.games.korea95.victory import LEVELS, standing


def ask_zoc(position: Pos, side: Side) -> Answer:
    text = "This game has no zones of control: an adjacent enemy does not affect movement."
    return Answer({"hexes": halting(position, SOUTH if side == NORTH else NORTH)}, (Reason("4.5", text),))


def ask_move(position: Pos, unit: UnitId, path: Hexes) -> Answer:
    ruling = judge_move(position, position.units[unit], path)
    return Answer(ruling.value._asdict(), ruling.reasons, path_sketch(position, unit, path))


def ask_get_to(position: Pos, unit: UnitId, hex: Hex) -> Answer:
    return ask_move(position, unit, route(position, position.units[unit], hex))


def ask_reach(position: Pos, unit: UnitId) -> Answer:
    mover = position.units[unit]
    costs = reach(position, mover)
    rim = {h for near in (mover.hex, *costs) for h in position.board.neighbours[near]} - {mover.hex, *costs}
    limits: dict[str, Reason] = {}
    for hex_ in sorted(rim)[:60]:
        for reason in judge_move(position, mover, route(position, mover, hex_)).faults:
            limits.setdefault(reason.rule, replace(reason, path=(), fault=False))
    reasons = (*ask_allowance(position, unit).reasons, *limits.values())
    return Answer({"hexes": frozenset(costs)}, tuple(dict.fromkeys(reasons)), reach_marks(costs))


def ask_allowance(position: Pos, unit: UnitId) -> Answer:
    mover = position.units[unit]
    if mover.is_naval:
        return Answer({"mp": None}, (Reason("11.61", f"{unit} moves any distance, and spends no MP."),))
    left, stuck = points_left(position, party_of(position, mover)), list(rooted(position, party_of(position, mover)))
    points = 0 if stuck else fuel(position, mover) if mover.is_helicopter else left.value
    total = Reason("9.1" if mover.is_helicopter else "4", f"{unit} has {figure(points)} MP to spend.", units=(unit,))
    return Answer({"mp": points}, (*(replace(reason, fault=False) for reason in stuck), *left.reasons, total))


def ask_lift(position: Pos, unit: UnitId, passenger: UnitId, path: Hexes) -> Answer:
    ruling = judge_lift(position, position.units[unit], position.units[passenger], path)
    return Answer({"legal": ruling.value}, ruling.reasons, path_sketch(position, unit, path))


def ask_supply(position: Pos, unit: UnitId) -> Answer:
    ruling = trace(position, position.units[unit])
    return Answer({"supplied": ruling.value}, ruling.reasons, line_marks(ruling))


def ask_cut_off(position: Pos, side: Side) -> Answer:
    traced, marks = {unit: trace(position, unit) for unit in ground_units(position, side)}, Marks()
    for ruling in traced.values():
        marks |= line_marks(ruling)
    reasons = verdict(reason for ruling in traced.values() for reason in ruling.reasons).reasons
    return Answer({"hexes": {unit.hex for unit, ruling in traced.items() if not ruling.value}}, reasons, marks)


def ask_sources(position: Pos, side: Side) -> Answer:
    found = sorted(sources(position, side))
    text = f"The {side}'s supply sources: {listed(named(position, h) for h in found) or 'none'}."
    reasons = (
        Reason("6.21" if side == NORTH else "6.22", text, tuple(found)),
        Reason("6.2", "An enemy-held hex is no source."),
    )
    return Answer({"hexes": found}, reasons, Marks(tuple((h, "source") for h in found)))


def ask_stack(position: Pos, hex: Hex) -> Answer:
    ruling = judge_stack(position, hex)
    top = top_unit(position, hex, SOUTH) or top_unit(position, hex, NORTH)
    values = {"legal": ruling.value, "brigades": brigades(position, position.at(hex)), "top": top and top.id}
    on_top = [Reason("5.4", f"{top.id} gives the stack its unit type.", units=(top.id,))] if top else []
    return Answer(values, (*ruling.reasons, *on_top))


def ask_unit(position: Pos, unit: str) -> Answer:
    """It need not be on the map."""
    name = unit.strip().casefold()
    if found := next((u for u in position.units.values() if u.id.casefold() == name), None):
        values = {"where": "map", "hex": found.hex, "cf": found.cf, "ma": found.ma, "uw": found.is_uw}
        values |= {"airmobile": found.is_airmobile, "in-corps": bool(found.corps), "turn": None}
        return Answer(values, (Reason("2.2", f"{face(position, found).description}.", units=(found.id,)),))
    if due := next((a for a in position.state.waiting if a.unit.id.casefold() == name), None):
        where = "at-sea" if due.by in ("sea", "evacuated", "held") else "track"
        text = f"{due.unit.id} is off the map, and may come on " + (
            f"from turn {due.turn}." if due.turn else "after a roll."
        )
        return Answer({"where": where, "turn": due.turn, "cf": due.unit.cf}, (Reason("16", text),))
    return Answer({"where": "gone"}, (Reason("2.2", f"{unit} is not in play."),))


def ask_hex(position: Pos, hex: Hex) -> Answer:
    owner, place = towns(position).get(hex), position.board.place
    value, terrain = militia(position, hex, owner) if owner else 0, position.board.terrain[hex]
    standing_there = [side for side in (SOUTH, NORTH) if troops(position, hex, side)]
    reasons = [Reason("2.1", f"{named(position, hex)} is {terrain} terrain.", (hex,))]
    if owner:
        reasons.append(Reason("2.11", f"It is a {owner} town, and towns have militia of their own."))
        reasons.append(Reason("13", f"Its militia is worth {value}." if value else "Its militia is gone for now."))
    control = next(iter(standing_there), None)
    if owner or hex in place("port") | place("air-base"):
        control = controller(position, hex)
        reasons.append(Reason("11.1" if hex in place("port") else "10", f"The {control} controls it."))
    values = {"terrain": terrain, "militia": value, "control": control, "country": country(position, hex)}
    return Answer(
        values | {"units": len(ids(position.at(hex))), "neighbours": sorted(position.board.neighbours[hex])},
        tuple(reasons),
    )


def ask_phase(position: Pos) -> Answer:
    text = (
        f"It is the {PHASES[position.phase].title} Phase of the {position.side} player turn, on turn {position.turn}."
    )
    return Answer({"turn": position.turn, "side": position.side, "phase": position.phase}, (Reason("3", text),))


def ask_distance(position: Pos, from_: Hex, to: Hex) -> Answer:
    hexes = position.board.distance(from_, to)
    text = f"{to} is {counted(hexes, 'hex')} from {from_}: about {12 * hexes} km."
    return Answer({"hexes": hexes}, (Reason("2.3", text, (from_, to)),))


def ask_victory(position: Pos) -> Answer:
    found = standing(position)
    values = {"level": found.value.level, "points": found.value.points, "winner": found.value.winner}
    return Answer(values, found.reasons, victory_marks(position, ()))


HEXES = {"hexes": frozenset[Hex]}
_MOVE = {"legal": bool, "cost": Fraction}
_UNIT = {"where": Literal["map", "track", "at-sea", "gone"], "hex": Hex, "cf": int, "ma": int, "turn": int}
_HEX = {"terrain": str, "militia": int, "control": Side, "country": Side, "units": int, "neighbours": frozenset[Hex]}
QUESTIONS = {
    "zoc": QuestionKind(ask_zoc, HEXES),
    "move": QuestionKind(ask_move, _MOVE, path_sketch),
    "get-to": QuestionKind(ask_get_to, _MOVE, lambda p, unit, hex: path_sketch(p, unit) | hex_sketch(p, hex)),
    "reach": QuestionKind(ask_reach, HEXES, path_sketch),
    "allowance": QuestionKind(ask_allowance, {"mp": Fraction}, path_sketch),
    "lift": QuestionKind(ask_lift, {"legal": bool}, path_sketch),
    "supply": QuestionKind(ask_supply, {"supplied": bool}, path_sketch),
    "cut-off": QuestionKind(ask_cut_off, HEXES),
    "sources": QuestionKind(ask_sources, HEXES),
    "stack": QuestionKind(ask_stack, {"legal": bool, "brigades": Fraction, "top": UnitId}, hex_sketch),
    "unit": QuestionKind(ask_unit, {**_UNIT, "uw": bool, "airmobile": bool, "in-corps": bool}),
    "hex": QuestionKind(ask_hex, _HEX, hex_sketch),
    "phase": QuestionKind(ask_phase, {"turn": int, "side": Side, "phase": str}, choices={"phase": tuple(PHASES)}),
    "distance": QuestionKind(ask_distance, {"hexes": int}),
    "victory": QuestionKind(ask_victory, {"level": str, "points": int, "winner": Side}, choices={"level": LEVELS}),
}
