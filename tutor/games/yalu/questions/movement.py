"""Questions about zones, moves, stacks and retreats."""

from dataclasses import replace
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, UnitId
from tutor.engine.question import Answer, Hexes
from tutor.engine.ruling import Reason, verdict
from tutor.engine.sketches import hex_sketch, path_sketch, tinted, unit_sketch
from tutor.engine.words import figure, listed
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.marks import zone_marks
from tutor.games.yalu.rules import bug_out, infiltration, rail, retreat, stacking
from tutor.games.yalu.rules.movement import allowance, judge_move, kept_still, paid_for, points_left
from tutor.games.yalu.rules.reach import reach, route
from tutor.games.yalu.rules.zones import explain_zones, zones_against_moving


def goal_sketch(position: Pos, unit: UnitId, hex: Hex, **_: Any) -> Marks:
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
        mover = replace(paid_for(position, mover, path), hex=path[-1])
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
