"""Questions about zones, moves, stacks and retreats."""

from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import UnitId
from tutor.engine.question import Answer, Hexes
from tutor.engine.ruling import Reason, Ruling, as_remarks, verdict
from tutor.engine.sketches import path_sketch, reach_marks, tinted
from tutor.engine.words import figure, listed
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos, held_by
from tutor.games.yalu.rules import bug_out, infiltration, rail, retreat, stacking
from tutor.games.yalu.rules.move_order import finished_moving
from tutor.games.yalu.rules.movement import Move, allowance, judge_move, kept_still, paid_for, points_left
from tutor.games.yalu.rules.reach import reach
from tutor.games.yalu.rules.zones import zones_against_moving
from tutor.kit.questions import legality


def too_late(position: Pos, unit: Unit) -> list[Reason]:
    """A question does not care whose phase it is, but in a unit's own it minds that its move is over."""
    own_phase = (position.phase, position.side) == ("movement", unit.side) and not unit.is_ship
    return finished_moving(position, [unit]) if own_phase else []


def judge_lone_move(position: Pos, unit: Unit, path: Hexes) -> Ruling[Move]:
    if path and (late := too_late(position, unit)):
        return Ruling(Move(False, None), tuple(late))
    return judge_move(position, unit, path)


def ask_reach(position: Pos, unit: UnitId) -> Answer:
    mover = position.units[unit]
    if late := too_late(position, mover):
        return Answer({"hexes": frozenset()}, as_remarks(late))
    costs, still = reach(position, mover, [mover]), kept_still(position, mover)
    stopping = zones_against_moving(position, mover)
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
    return Answer({"hexes": frozenset(costs)}, tuple(reasons), reach_marks(costs, stopping))


def ask_infiltrate(position: Pos, unit: UnitId, hex: Hex, path: Hexes = ()) -> Answer:
    """An attempt on `hex`, after a move along `path`."""
    mover = position.units[unit]
    if late := too_late(position, mover):
        return legality(late, needs=0, chance=0)
    move = judge_move(position, mover, path)
    if path and move.value.legal:
        mover = replace(paid_for(position, mover, path), hex=path[-1])
    position = position.with_units([mover])
    ruling = verdict(move.faults or infiltration.judge_infiltration(position, [mover], hex))
    if not ruling.value:
        return legality(ruling, needs=0, chance=0)
    sheet, needs = (
        infiltration.sheet(position, mover.hex, hex),
        max(infiltration.needed(position, mover.hex, hex).value, 0),
    )
    values = {"legal": True, "needs": needs, "chance": infiltration.chance(position, mover.hex, hex)}
    return Answer(values, ruling.reasons + sheet.reasons, sheet=sheet)


def ask_rail(position: Pos, unit: UnitId, hex: Hex) -> Answer:
    rider = position.units[unit]
    path = rail.rail_route(position, rider, hex)
    return legality(
        too_late(position, rider) or rail.judge_rail(position, [rider], path), path_sketch(position, unit, path)
    )


def ask_bug_out(position: Pos, unit: UnitId, path: Hexes = ()) -> Answer:
    """With no path, whether the unit may bug out at all, and where to."""
    runner = position.units[unit]
    if why := bug_out.no_bug_outs(position) or bug_out.cannot_bug_out(position, runner):
        return legality([why], hexes=frozenset())
    ends = bug_out.escapes(position, (runner,))
    reasons = bug_out.judge_bug_out(position, (runner,), path or next(iter(ends.values()), ()))
    return legality(reasons, tinted(ends), hexes=frozenset(ends))


def ask_retreats(position: Pos, unit: UnitId) -> Answer:
    runner = position.units[unit]
    ends = frozenset(path[-1] for path in retreat.legal_paths(position, (runner,)))
    text = f"No retreat is open to {unit}."
    if ends:
        text = f"{unit} may end {retreat.RETREAT_HEXES} away, in {listed(sorted(ends), 'or')}."
    reasons = [Reason("10.3.5", text), *retreat.why_trapped(position, runner), *retreat.why_open(position, runner)]
    return Answer({"hexes": ends}, tuple(dict.fromkeys(as_remarks(reasons))), tinted(ends))


def judge_lone_retreat(position: Pos, unit: Unit, path: Hexes) -> Ruling[retreat.Retreat]:
    return retreat.judge_retreat(position, [unit], path)


def ask_room(position: Pos, unit: UnitId) -> Answer:
    """The other friendly stacks that could take the unit within the limit, however far off they are."""
    joiner = position.units[unit]
    stacks = sorted(held_by(position, joiner.side) - {joiner.hex})
    hexes = frozenset(h for h in stacks if stacking.fits(position, h, [joiner]))
    counts = (stacking.judge_stack(position.updating([unit], hex=h), h) for h in stacks)
    reasons = [reason for count in counts for reason in count.reasons] or [Reason("7.1", "There is no stack to join.")]
    return Answer({"hexes": hexes}, as_remarks(dict.fromkeys(reasons)), tinted(hexes))
