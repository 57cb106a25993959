"""Questions on the general rules: moves, stacks and retreats."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import Side, UnitId, ids
from tutor.engine.question import Answer, QuestionKind
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import haloed, hex_sketch, reach_marks, tinted
from tutor.engine.words import counted, listed
from tutor.games.macarthur.model.counters import Force, Unit, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison, held_by, towns_next_to, under_attack
from tutor.games.macarthur.play.marks import attack_marks
from tutor.games.macarthur.rules import bataan, movement, retreating
from tutor.games.macarthur.rules.battles import battle_for, can_be_fought, count_dice
from tutor.games.macarthur.rules.positioning import excess, judge_stack
from tutor.kit.questions import HEXES, legality


@dataclass(frozen=True)
class March:
    units: tuple[UnitId, ...]
    path: tuple[Hex, ...]


def _moves_sketch(position: Pos, moves: tuple[March, ...]) -> Marks:
    lines, at = [], {unit.id: unit.hex for unit in position.units.values()}
    for march in (march for march in moves if march.units and march.path):
        lines.append(Line((at[march.units[0]], *march.path), "move", counted(len(march.units), "unit")))
        at |= dict.fromkeys(march.units, march.path[-1])
    return Marks(lines=tuple(lines), halos={id_: "picked" for march in moves for id_ in march.units})


def moves(position: Pos, moves: tuple[March, ...]) -> Answer:
    """A whole turn's moves, whatever the cards allow."""
    sides = {position.units[id_].side for march in moves for id_ in march.units}
    after, cost = movement.turn_of(position, min(sides, default=position.side)), 0
    reasons = [fault("movement", "Only one side moves in a turn.")] if len(sides) > 1 else []
    for march in moves:
        stack = after.named(march.units)
        reasons += movement.judge_way(after, stack, march.path).reasons
        if stack:
            cost += sum(movement.price(after, stack, march.path))
            if all(movement.road_between(after, a, b) for a, b in pairwise((stack[0].hex, *march.path))):
                after = movement.moved(after, stack, march.path)
    if verdict(reasons).value:
        for town in sorted({march.path[-1] for march in moves if march.path}):
            battle = battle_for(after, town)
            reasons += (can_be_fought(after, battle) if battle.attackers else judge_stack(after, town)).faults
        reasons.append(Reason("movement", f"That is {counted(cost, 'Movement Point')} in all."))
    return legality(reasons, _moves_sketch(position, moves), cost=cost)


def _move_sketch(position: Pos, unit: UnitId, path: tuple[Hex, ...], with_: tuple[UnitId, ...] = ()) -> Marks:
    return _moves_sketch(position, (March((unit, *with_), path),))


def move(position: Pos, unit: UnitId, path: tuple[Hex, ...], with_: tuple[UnitId, ...] = ()) -> Answer:
    """One move, within the points that are left."""
    stack = position.named((unit, *with_))
    now = movement.turn_of(position, stack[0].side)
    ruling, cost = movement.judge_move(now, stack, path), sum(movement.price(now, stack, path))
    return legality(ruling, _move_sketch(position, unit, path, with_), cost=cost)


def _picked(position: Pos, unit: UnitId, with_: tuple[UnitId, ...] = (), **_: Any) -> Marks:
    return haloed((unit, *with_), "picked")


def way_marks(*marches: March) -> Marks:
    """With no arrow, which would hide what kind each road is."""
    towns = tinted((town for march in marches for town in march.path), "picked")
    return towns | haloed((id_ for march in marches for id_ in march.units), "picked")


def _way_sketch(position: Pos, unit: UnitId, path: tuple[Hex, ...], with_: tuple[UnitId, ...] = ()) -> Marks:
    return way_marks(March((unit, *with_), path))


def _retreat_sketch(position: Pos, **arguments: Any) -> Marks:
    return attack_marks(position) | _move_sketch(position, **arguments)


def _retreats_sketch(position: Pos, unit: UnitId) -> Marks:
    return attack_marks(position)


def reach(position: Pos, unit: UnitId, with_: tuple[UnitId, ...] = ()) -> Answer:
    stack = position.named((unit, *with_))
    now = movement.turn_of(position, stack[0].side)
    able = movement.judge_way(now, stack, ())
    costs, left = movement.reach(now, stack) if able.value else {}, movement.points_left(now)
    budget = "no limit on points" if left is None else counted(left.main, "point")
    text = f"With {budget}, {Force.of(stack)} can move to or attack {listed(sorted(costs)) or 'no town'}."
    reasons = (*able.faults, Reason("movement", text, units=ids(stack)), *bataan.second_allowance(now).reasons)
    return Answer({"hexes": set(costs)}, reasons, reach_marks(costs))


def stack(position: Pos, hex: Hex) -> Answer:
    return legality(judge_stack(position, hex), units=len(garrison(position, hex)), excess=excess(position, hex))


def town(position: Pos, hex: Hex) -> Answer:
    units = garrison(position, hex)
    force, thrown = Force.of(units), count_dice(position, battle_for(position, hex), "defender")
    values = {
        "side": units[0].side if units else "nobody",
        "units": force.total,
        **force._asdict(),
        "dice": thrown.value,
    }
    there = Reason("positioning", f"{hex} holds {force}.", (hex,), ids(units))
    reasons = (there, *thrown.reasons) if units else (there,)
    return Answer({**values, "neighbours": towns_next_to(position, hex)}, reasons)


def unit(position: Pos, unit: Annotated[str, "any-unit"]) -> Answer:
    if not (found := position.units.get(unit)):
        return Answer({"on-board": False}, (Reason("positioning", f"{unit} is not on the board."),))
    where = f"on the road from {found.hex} to {found.attacking}" if found.attacking else f"in {found.hex}"
    values = {"on-board": True, "hex": found.hex, "size": found.size, "attacking": found.attacking}
    return Answer(values, (Reason("positioning", f"{unit} is {where}.", units=(unit,)),))


def retreat(position: Pos, unit: UnitId, path: tuple[Hex, ...], with_: tuple[UnitId, ...] = ()) -> Answer:
    """A defender's retreat; with the option, a breakout too."""
    group = position.named((unit, *with_))
    opposed = not held_by(position, enemy(group[0].side)).isdisjoint(path)
    breakout = opposed and retreating.may_break_out(position)
    ruling = retreating.judge_leaving(position, group[0].hex, group, path, breakout)
    return Answer(
        {"open": ruling.value, "legal": ruling.value}, ruling.reasons, _move_sketch(position, unit, path, with_)
    )


def _best_breakout(position: Pos, leader: Unit, to: Hex) -> Ruling[bool]:
    """By as many of the town's strongest units as the road has room for."""
    town = leader.hex
    strongest = sorted(garrison(position, town), key=lambda u: u.size)[: retreating.room_to_leave(position, town, [to])]
    return retreating.judge_leaving(position, town, strongest or [leader], [to], True)


def retreats(position: Pos, unit: UnitId) -> Answer:
    """The ways out of this unit's town, and how many must surrender if only the clear roads are used."""
    leader = position.units[unit]
    units, near = garrison(position, leader.hex), towns_next_to(position, leader.hex)
    rulings = {to: retreating.judge_leaving(position, leader.hex, [leader], [to], False) for to in near}
    clear, limit = [to for to in near if rulings[to].value], retreating.retreat_limit(position)
    breakouts = {to: _best_breakout(position, leader, to) for to in near}
    fights = {to: ruling for to, ruling in breakouts.items() if ruling.value}
    room = retreating.room_to_leave(position, leader.hex, clear)
    lost = max(len(units) - room, 0)
    text = f"No road is clear, so all {counted(len(units), 'unit')} would surrender."
    if clear:
        text = f"The way is clear to {listed(clear)}, with room for {room}: {lost or 'none'} of the {len(units)} would surrender."
    reasons = [r for ruling in rulings.values() for r in ruling.reasons if r.fault or r.caveat]
    if len(units) > limit and len(clear) > 1:
        reasons += retreating.most_retreating(position, len(clear)).reasons
    reasons.append(Reason("retreating", text, tuple(clear)))
    reasons += [r for ruling in fights.values() for r in ruling.reasons]
    marks = Marks(lines=tuple(Line((leader.hex, to), "move" if to in clear else "cut") for to in near))
    return Answer({"hexes": clear, "breakouts": set(fights), "surrender": lost}, tuple(reasons), marks)


def forces(position: Pos, side: Side) -> Answer:
    force, towns, targets = Force.of(position.of(side)), held_by(position, side), under_attack(position, side)
    reason = Reason("positioning", f"{side} has {force} on the board.", tuple(sorted(towns)))
    return Answer({"hexes": towns, "attacking": targets, "units": force.total, **force._asdict()}, (reason,))


_HEXES = frozenset[Hex]
_MOVE = {"legal": bool, "cost": int}
_FORCE = {"units": int, "large": int, "small": int}
QUESTIONS = {
    "move": QuestionKind(move, _MOVE, _way_sketch),
    "moves": QuestionKind(moves, _MOVE, lambda _, moves: way_marks(*moves)),
    "reach": QuestionKind(reach, HEXES, _picked),
    "retreat": QuestionKind(retreat, {"legal": bool, "open": bool}, _retreat_sketch),
    "retreats": QuestionKind(retreats, {"hexes": _HEXES, "breakouts": _HEXES, "surrender": int}, _retreats_sketch),
    "stack": QuestionKind(stack, {"legal": bool, "units": int, "excess": int}, hex_sketch),
    "town": QuestionKind(
        town,
        {"side": str, **_FORCE, "dice": int, "neighbours": _HEXES},
        hex_sketch,
        choices={"side": ("Blue", "Red", "nobody")},
    ),
    "unit": QuestionKind(unit, {"hex": Hex, "on-board": bool, "size": str, "attacking": Hex}),
    "forces": QuestionKind(forces, {"hexes": _HEXES, "attacking": _HEXES, **_FORCE}),
}
