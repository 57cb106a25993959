"""What a scenario file may ask about a Yalu position, fire apart."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, UnitId
from tutor.engine.question import Answer, Die, Hexes, QuestionKind
from tutor.engine.ruling import Reason, verdict
from tutor.engine.sketches import hex_sketch, path_sketch, tinted, unit_sketch
from tutor.engine.words import counted, figure, listed
from tutor.games.yalu import bug_out, conscripts, infiltration, morale, rail, retreat, stacking, victory
from tutor.games.yalu.attack_supply import asp_left
from tutor.games.yalu.charts import WEATHERS
from tutor.games.yalu.components import COMMUNIST, UN, Pos, forces
from tutor.games.yalu.dates import date
from tutor.games.yalu.fire import own_strength
from tutor.games.yalu.geography import controller
from tutor.games.yalu.layers import line_marks, zone_marks
from tutor.games.yalu.movement import allowance, judge_move, kept_still, path_cost, points_left, zone_to_zone
from tutor.games.yalu.reach import reach, route
from tutor.games.yalu.replacements import claims_due
from tutor.games.yalu.supply import sources, trace
from tutor.games.yalu.weather import air_allowance, air_left, read_weather
from tutor.games.yalu.zones import explain_zones, zones_against_moving

CHANCES = Mapping[str, Fraction]
_HEXES = {"hexes": frozenset[Hex]}


def _goal_sketch(position: Pos, unit: UnitId, hex: Hex, **_: Any) -> Marks:
    return unit_sketch(position, unit) | hex_sketch(position, hex)


def ask_zoc(position: Pos, side: Side) -> Answer:
    ruling = explain_zones(position, side)
    return Answer({"hexes": ruling.value}, ruling.reasons, zone_marks(side, position))


def ask_move(position: Pos, unit: UnitId, path: Hexes) -> Answer:
    ruling = judge_move(position, position.units[unit], path)
    return Answer(ruling.value._asdict(), ruling.reasons, path_sketch(position, unit, path))


def ask_get_to(position: Pos, unit: UnitId, hex: Hex) -> Answer:
    """A move to a hex by the best route, or the best try at one."""
    return ask_move(position, unit, route(position, [position.units[unit]], hex))


def ask_reach(position: Pos, unit: UnitId) -> Answer:
    mover = position.units[unit]
    costs, stopping, still = reach(position, mover), zones_against_moving(position, mover), kept_still(position, mover)
    if mover.is_ship:
        return Answer(
            {"hexes": frozenset(costs)}, (Reason("12.2.3", f"{unit} may sail to any full sea hex."),), tinted(costs)
        )
    text = f"{unit} has {figure(points_left(position, mover))} MP to spend on the hexes that it enters."
    reasons = [
        replace(still, fault=False) if still else Reason("9.1.2", text, units=(unit,)),
        *allowance(position, mover).reasons,
    ]
    if any(cost > points_left(position, mover) for cost in costs.values()):
        reasons.append(Reason("9.1.3", "It may always move one hex, whatever that costs."))
    if ends := sorted(stopping.intersection(costs)):
        reasons.append(Reason("8.3.1.1", f"A move ends on entering an enemy zone: {listed(ends)}."))
    marks = Marks(
        tuple((h, "stop" if h in stopping else "reach") for h in costs), {h: figure(c) for h, c in costs.items()}
    )
    return Answer({"hexes": frozenset(costs)}, tuple(reasons), marks)


def ask_infiltrate(position: Pos, unit: UnitId, hex: Hex, path: Hexes = ()) -> Answer:
    """An attempt on `hex`, after a move along `path`."""
    mover = position.units[unit]
    move = judge_move(position, mover, path)
    if path and move.value.legal:
        spent, halted = mover.spent + path_cost(position, mover, path).value, zone_to_zone(position, mover, path)
        mover = replace(mover, hex=path[-1], moved=True, spent=spent, halted=halted)
    position = position.with_units([mover])
    ruling = verdict(move.faults or infiltration.judge_infiltration(position, [mover], hex))
    if not ruling.value:
        return Answer({"legal": False, "needs": 0, "chance": 0}, ruling.reasons)
    sheet, needs = (
        infiltration.sheet(position, mover.hex, hex),
        max(infiltration.needed(position, mover.hex, hex).value, 0),
    )
    values = {"legal": True, "needs": needs, "chance": infiltration.chance(position, mover.hex, hex)}
    return Answer(values, ruling.reasons + sheet.reasons, sheet=sheet)


def ask_rail(position: Pos, unit: UnitId, hex: Hex) -> Answer:
    rider = position.units[unit]
    path = rail.rail_route(position, rider, hex)
    ruling = verdict(rail.judge_rail(position, [rider], path))
    return Answer({"legal": ruling.value}, ruling.reasons, path_sketch(position, unit, path))


def ask_bug_out(position: Pos, unit: UnitId, path: Hexes = ()) -> Answer:
    """With no path, whether the unit may bug out at all, and where to."""
    runner = position.units[unit]
    why = bug_out.no_bug_outs(position) or bug_out.cannot_bug_out(position, runner)
    ends = {} if why else bug_out.escapes(position, (runner,))
    ruling = verdict(
        [why] if why else bug_out.judge_bug_out(position, (runner,), path or next(iter(ends.values()), ()))
    )
    return Answer({"legal": ruling.value, "hexes": frozenset(ends)}, ruling.reasons, tinted(ends))


def ask_supply(position: Pos, unit: UnitId) -> Answer:
    tracer = position.units[unit]
    ruling = trace(position, tracer)
    reasons = ruling.reasons
    if ruling.value == tracer.isolated:
        rule, when = ("5.2.1", "Communist Supply Phase") if tracer.side == COMMUNIST else ("5.3.1", "UN Morale Phase")
        reasons += (Reason(rule, f"The marker on {unit} changes only in the {when}.", units=(unit,)),)
    return Answer({"supplied": ruling.value}, reasons, line_marks(ruling))


def ask_cut_off(position: Pos, side: Side) -> Answer:
    traced = {unit: trace(position, unit) for unit in forces(position, side)}
    marks = Marks()
    for ruling in traced.values():
        marks |= line_marks(ruling)
    reasons = tuple(dict.fromkeys(reason for ruling in traced.values() for reason in ruling.reasons))
    return Answer({"hexes": {unit.hex for unit, ruling in traced.items() if not ruling.value}}, reasons, marks)


def ask_sources(position: Pos, side: Side) -> Answer:
    found = sources(position, side)
    reason = Reason(
        "5.1.1", f"The {side} side has {counted(len(found), 'hex')} open as supply sources.", tuple(sorted(found))
    )
    return Answer({"hexes": found}, (reason,), tinted(found, "source"))


def ask_stack(position: Pos, hex: Hex) -> Answer:
    ruling = stacking.judge_stack(position, hex)
    return Answer({"legal": ruling.value, "divisions": stacking.divisions(position, position.at(hex))}, ruling.reasons)


def ask_retreat(position: Pos, unit: UnitId, path: Hexes) -> Answer:
    ruling = retreat.judge_retreat(position, [position.units[unit]], path)
    return Answer(ruling.value._asdict(), ruling.reasons, path_sketch(position, unit, path))


def ask_retreats(position: Pos, unit: UnitId) -> Answer:
    stack = (position.units[unit],)
    ends = {path[-1] for path in retreat.legal_paths(position, stack)}
    text = (
        f"{unit} may end two hexes away, in {listed(sorted(ends), 'or')}." if ends else f"No retreat is open to {unit}."
    )
    weighed = (
        r for path in retreat.open_paths(position, stack) for r in retreat.judge_retreat(position, stack, path).reasons
    )
    reasons = [
        Reason("10.3.5", text),
        *retreat.why_trapped(position, stack[0]),
        *(replace(reason, fault=False) for reason in weighed if reason.rule != "10.3.5"),
    ]
    return Answer({"hexes": frozenset(ends)}, tuple(dict.fromkeys(reasons)), tinted(ends))


def ask_morale(position: Pos, unit: UnitId) -> Answer:
    sheet, number = morale.morale_sheet(position, position.units[unit]), morale.morale(position, position.units[unit])
    return Answer({"number": number.value, "chance": sheet.chances.get("passes", 0)}, number.reasons, sheet=sheet)


def ask_regroup(position: Pos, unit: UnitId) -> Answer:
    ruling = verdict(morale.judge_regrouping(position, position.named([unit])))
    return Answer({"legal": ruling.value}, ruling.reasons)


def ask_weather(position: Pos, roll: Die | None = None) -> Answer:
    """This turn's weather, or what a roll would bring in this month."""
    found = read_weather(position, roll) if roll else None
    position = position.with_state(weather=found.value) if found else position
    defensive, offensive = (air_allowance(position, side) for side in (COMMUNIST, UN))
    values = {"weather": position.state.weather, "defensive-air": defensive.value, "offensive-air": offensive.value}
    return Answer(
        values, tuple(dict.fromkeys((*(found.reasons if found else ()), *defensive.reasons, *offensive.reasons)))
    )


def ask_replacements(position: Pos, side: Side) -> Answer:
    claims = claims_due(position.but(side=side))
    nations = ("pva", "nkpa") if side == COMMUNIST else ("us", "rok")
    due = {nation: sum(claim.split("-")[0] == nation for claim in claims) for nation in nations}
    text = f"In {date(position)} the {side} side may rebuild {listed(f'{n} {nation.upper()}' for nation, n in due.items())} units."
    return Answer(due, (Reason("6.2.1" if side == COMMUNIST else "6.2.2", text),))


def ask_conscripts(position: Pos) -> Answer:
    rulings = {
        "drafted": conscripts.levy(position),
        "fielded": conscripts.intake(position),
        "limit": conscripts.ceiling(position),
    }
    return Answer(
        {key: each.value for key, each in rulings.items()}, tuple(r for each in rulings.values() for r in each.reasons)
    )


def ask_victory(position: Pos) -> Answer:
    ruling = victory.standing(position)
    return Answer(
        {"level": ruling.value.level, "points": ruling.value.points, "winner": ruling.value.winner}, ruling.reasons
    )


def ask_unit(position: Pos, unit: UnitId) -> Answer:
    """The unit may have left the map since the file was read."""
    if (found := position.units.get(unit)) is None:
        return Answer({"on-map": False}, (Reason("10.3.2", f"{unit} is not on the map."),))
    strength, points = own_strength(position, found), allowance(position, found)
    marks = {key: getattr(found, key) for key in ("neutralized", "isolated", "regrouping", "surprised")}
    values = {"on-map": True, "hex": found.hex, "cf": strength.value, "allowance": points.value, **marks}
    state = f"is {listed(on)}" if (on := [key for key in marks if marks[key]]) else "bears no marker"
    rule = {"neutralized": "14.2", "isolated": "5.1.3", "surprised": "19.1.5"}.get(on[0] if on else "", "14.1")
    where = Reason(rule, f"{unit} is in {found.hex}, and {state}.", units=(unit,))
    changed = strength.reasons if strength.reasons[1:] else ()
    return Answer(values, (where, *changed, *points.reasons))


def ask_hex(position: Pos, hex: Hex) -> Answer:
    side, board = controller(position, hex), position.board
    values = {
        "control": side,
        "units": len(position.at(hex)),
        "terrain": board.terrain[hex],
        "neighbours": frozenset(board.neighbours[hex]),
    }
    return Answer(
        values,
        (
            Reason(
                "2.6",
                f"{hex} is {board.terrain[hex]}, and {f'the {side} side' if side else 'nobody'} controls it.",
                (hex,),
            ),
        ),
    )


def ask_tracks(position: Pos) -> Answer:
    state = position.state
    values = {
        "date": date(position),
        "asp": asp_left(position),
        "air": air_left(position),
        "conscripts": state.conscripts,
    }
    text = f"In {date(position)} the Communists have {asp_left(position)} ASP, and the UN {counted(air_left(position), 'air unit')}."
    return Answer({**values, "dead": len(state.dead)}, (Reason("11.1", text),))


_MOVE = {"legal": bool, "cost": Fraction}
_MARKS = dict.fromkeys(("on-map", "neutralized", "isolated", "regrouping", "surprised"), bool)
QUESTIONS = {
    "zoc": QuestionKind(ask_zoc, _HEXES),
    "move": QuestionKind(ask_move, _MOVE, path_sketch),
    "get-to": QuestionKind(ask_get_to, _MOVE, _goal_sketch),
    "reach": QuestionKind(ask_reach, _HEXES, unit_sketch),
    "infiltrate": QuestionKind(ask_infiltrate, {"legal": bool, "needs": int, "chance": Fraction}, _goal_sketch),
    "rail": QuestionKind(ask_rail, {"legal": bool}, _goal_sketch),
    "bug-out": QuestionKind(
        ask_bug_out, {"legal": bool, **_HEXES}, lambda p, unit, path=(): path_sketch(p, unit, path)
    ),
    "supply": QuestionKind(ask_supply, {"supplied": bool}, unit_sketch),
    "cut-off": QuestionKind(ask_cut_off, _HEXES),
    "sources": QuestionKind(ask_sources, _HEXES),
    "stack": QuestionKind(ask_stack, {"legal": bool, "divisions": Fraction}, hex_sketch),
    "retreat": QuestionKind(ask_retreat, {"open": bool, "legal": bool}, path_sketch),
    "retreats": QuestionKind(ask_retreats, _HEXES, unit_sketch),
    "morale": QuestionKind(ask_morale, {"number": int, "chance": Fraction}, unit_sketch),
    "regroup": QuestionKind(ask_regroup, {"legal": bool}, unit_sketch),
    "weather": QuestionKind(
        ask_weather, {"weather": str, "defensive-air": int, "offensive-air": int}, choices={"weather": WEATHERS}
    ),
    "replacements": QuestionKind(ask_replacements, dict.fromkeys(("pva", "nkpa", "us", "rok"), int)),
    "conscripts": QuestionKind(ask_conscripts, dict.fromkeys(("drafted", "fielded", "limit"), int)),
    "victory": QuestionKind(
        ask_victory,
        {"level": str, "points": int, "winner": Side},
        choices={"level": tuple(victory.LEVELS.values()), "winner": (COMMUNIST, UN)},
    ),
    "unit": QuestionKind(ask_unit, {"hex": Hex, "cf": Fraction, "allowance": Fraction, **_MARKS}, unit_sketch),
    "hex": QuestionKind(
        ask_hex,
        {"control": Side, "units": int, "terrain": str, "neighbours": frozenset[Hex]},
        hex_sketch,
        choices={"control": (COMMUNIST, UN), "terrain": ("clear", "rough", "mountain", "sea")},
    ),
    "tracks": QuestionKind(ask_tracks, {"date": str, **dict.fromkeys(("asp", "air", "conscripts", "dead"), int)}),
}
