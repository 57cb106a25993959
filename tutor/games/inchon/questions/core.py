"""What a scenario file may ask about an Inchon position."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any

from tutor.engine.dice import Die
from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import Between, Side, UnitId, ids
from tutor.engine.question import Answer, Dial, Hexes, QuestionKind, Units
from tutor.engine.ruling import Reason, as_remarks, fault
from tutor.engine.sketches import goal_sketch, haloed, hex_sketch, path_sketch, reach_marks, tinted, unit_sketch
from tutor.engine.words import counted, figure, listed
from tutor.games.inchon.model.charts import COLUMNS
from tutor.games.inchon.model.counters import UN, Factor, Unit, enemy_of, oos_marker
from tutor.games.inchon.model.phases import PHASES
from tutor.games.inchon.model.schedule import arrival_of
from tutor.games.inchon.model.state import Pos, ground_units, held_by
from tutor.games.inchon.play.marks import battle_marks, bombardment_marks, line_marks
from tutor.games.inchon.rules.air_power import air_allowance, air_left, air_today
from tutor.games.inchon.rules.artillery import guns_of, in_range
from tutor.games.inchon.rules.attack import Battle, joining_faults, judge_attack
from tutor.games.inchon.rules.control import controller
from tutor.games.inchon.rules.factors import allowance
from tutor.games.inchon.rules.invasion_movement import chance_to_move, must_roll_first
from tutor.games.inchon.rules.knowledge import view
from tutor.games.inchon.rules.movement import has_engineer, judge_move, stops
from tutor.games.inchon.rules.odds import battle_odds, read_table, unseen_defenders
from tutor.games.inchon.rules.reach import reach, route
from tutor.games.inchon.rules.retreat import LONGEST_RETREAT, can_retreat, judge_retreat, legal_paths
from tutor.games.inchon.rules.sequence import phase_after, phases_of
from tutor.games.inchon.rules.shock import Bombardment, judge_bombardment, work_out_barrage
from tutor.games.inchon.rules.stack_movement import held_back, judge_stack_move
from tutor.games.inchon.rules.stacking import battalions, judge_stack
from tutor.games.inchon.rules.supply import sources
from tutor.games.inchon.rules.supply_markers import in_supply
from tutor.games.inchon.rules.zones import explain_zones, gaps_in_zones, zone
from tutor.kit.questions import (
    CHANCES,
    HEXES,
    LEGAL,
    MOVE,
    RETREAT,
    legality,
    limits,
    rim,
    stack_question,
    supply_questions,
    zone_question,
)


def ask_move(position: Pos, unit: UnitId, path: Hexes, with_: Units = ()) -> Answer:
    """The cost is the most that any of the units pays."""
    stack = position.named((unit, *with_))
    costs = [judge_move(position, mover, path, has_engineer(stack)).value.cost for mover in stack]
    cost = None if None in costs else max(filter(None, costs), default=Fraction(0))
    judgement = list(held_back(position, stack)) or judge_stack_move(position, stack, path).reasons
    rolls = [chance_to_move(position, mover).reasons[-1] for mover in stack if must_roll_first(position, mover)]
    gaps = [] if stack[0].is_ship else gaps_in_zones(position, stack[0].side, path)
    return legality([*judgement, *rolls, *gaps], path_sketch(position, unit, path), cost=cost)


def ask_get_to(position: Pos, unit: UnitId, hex: Hex) -> Answer:
    """A move to a hex by the best route, or the best try at one."""
    return ask_move(position, unit, route(position, [position.units[unit]], hex))


def ask_reach(position: Pos, unit: UnitId) -> Answer:
    mover = position.units[unit]
    if faults := list(held_back(position, [mover])):
        return Answer({"hexes": frozenset()}, as_remarks(faults))
    costs, points, stopping = reach(position, mover), allowance(position, mover), stops(position, mover)
    if mover.is_ship:
        reasons = [Reason("9.9A", f"{unit} may sail any distance through water deep enough for it.", units=(unit,))]
    else:
        text = f"{unit} has {figure(points.value - mover.spent)} MP to spend on the hexes that it enters."
        caveat = max(cell.caveat for row in position.charts["terrain"].rows.values() for cell in row.values())
        reasons = [Reason("9.1A", text, units=(unit,), caveat=caveat), *points.reasons]
    paths = [route(position, [mover], hex_) for hex_ in rim(position, mover, costs)]
    paths += [(hex_,) for hex_ in position.board.neighbours[mover.hex] if hex_ in costs]
    why = limits(judge_move(position, mover, path) for path in paths)
    for gap in [] if mover.is_ship else gaps_in_zones(position, mover.side, sorted(costs)):
        why.setdefault(gap.rule, gap)
    if ends := sorted(stopping.intersection(costs)):
        why.setdefault("5.3A", Reason("5.3A", f"A move ends on entering an enemy zone: {listed(ends)}."))
    marks = reach_marks(costs, stopping, priced=not mover.is_ship)
    return Answer({"hexes": frozenset(costs)}, (*reasons, *why.values()), marks)


def _marker_lags(position: Pos, unit: Unit, supplied: bool) -> Iterable[Reason]:
    if supplied == bool(unit.oos):
        state = f"stays marked {oos_marker(unit.oos)}" if unit.oos else "still counts as in supply"
        yield Reason("6.1B", f"{unit.id} {state} until the next {unit.side} Supply Phase.", units=(unit.id,))


def ask_sources(position: Pos, side: Side) -> Answer:
    found = sources(position, side)
    reasons = tuple(Reason(kind.rule, f"{h} is a {side} supply source.", (h,)) for h, kind in sorted(found.items()))
    none = (Reason("6.3", f"The {side} controls no supply source."),)
    return Answer({"hexes": frozenset(found)}, reasons or none, tinted(found, "source"))


def _fog(position: Pos, battle: Battle) -> tuple[Reason, ...]:
    """The answer counts defenders that the attacker could not yet see."""
    hidden = any(unit.hidden for unit in battle.occupants(view(position, battle.side(position))))
    return unseen_defenders(battle) if hidden else ()


def ask_attack(
    position: Pos,
    attackers: Units,
    targets: Hexes,
    support: Units = (),
    air: Factor = 0,
    defence_support: Units = (),
    defence_air: Factor = 0,
    roll: Die | None = None,
) -> Answer:
    battle = Battle(attackers, tuple(dict.fromkeys(targets)), support, air, defence_support, defence_air)
    ruling, marks = judge_attack(position, battle), battle_marks(position, battle)
    if not ruling.value:
        return legality(ruling, marks)
    found = battle_odds(position, battle)
    values: dict[str, object] = {"legal": True, "attack": found.attack, "defence": found.defence, "odds": found.odds}
    values |= {"column": found.column, "drm": found.drm, "chances": found.sheet.chances}
    if roll is None:
        text = f"The chances count the die's six faces down the {found.column} column."
        last, sheet = Reason("10.5G", text, caveat=found.sheet.caveat), found.sheet
    else:
        cell, last, sheet = read_table(position, found, roll)
        values["result"] = cell.value
    return Answer(values, (*ruling.reasons, *sheet.reasons, last, *_fog(position, battle)), marks, sheet)


def ask_bombard(position: Pos, target: Hex, support: Units = (), air: Factor = 0) -> Answer:
    plan = Bombardment(target, tuple(dict.fromkeys(support)), air)
    ruling, marks = judge_bombardment(position, plan), bombardment_marks(position, plan)
    if not ruling.value.possible:
        return Answer({"legal": False}, ruling.reasons, marks)
    barrage = work_out_barrage(position, plan)
    values = {
        "legal": ruling.value.legal,
        "factors": barrage.factors,
        "drm": barrage.drm,
        "shock": barrage.sheet.chances,
    }
    return Answer(values, ruling.reasons + barrage.sheet.reasons, marks, barrage.sheet)


def ask_retreat(position: Pos, unit: UnitId, path: Hexes, with_: Units = ()) -> Answer:
    stack, marks = position.named((unit, *with_)), path_sketch(position, unit, path)
    if len({(mover.hex, mover.side) for mover in stack}) > 1:
        return legality(
            [fault("10.12", "Only the units of one hex retreat together.", units=ids(stack))], marks, open=False
        )
    ruling = judge_retreat(position, stack, path)
    return Answer(ruling.value._asdict(), ruling.reasons, marks)


def ask_retreats(position: Pos, unit: UnitId, length: Annotated[int, Between(1, LONGEST_RETREAT)]) -> Answer:
    """Where a retreat of so many hexes may end."""
    stack, start = (position.units[unit],), position.units[unit].hex
    paths = list(legal_paths(position, stack, (start,), length)) if can_retreat(position, stack, length) else []
    shut = (judge_retreat(position, stack, [h]) for h in position.board.neighbours[start])
    reasons = [replace(r, fault=False) for ruling in shut if not ruling.value.open for r in ruling.faults]
    if paths:
        reasons = [*(r for r in judge_retreat(position, stack, paths[0]).reasons if not r.path), *reasons]
    else:
        reasons.insert(0, Reason("10.10B", f"{unit} has no open path of {counted(length, 'hex')}.", units=(unit,)))
    lines = tuple(Line((start, *path), "move") for path in {path[-1]: path for path in paths}.values())
    return Answer({"hexes": {path[-1] for path in paths}}, tuple(dict.fromkeys(reasons)), Marks(lines=lines))


def ask_targets(position: Pos, unit: UnitId) -> Answer:
    """The enemy hexes that a unit could attack, or that a gun has in range."""
    me, found, reasons = position.units[unit], set(), list[Reason]()
    for hex_ in sorted(held_by(position, enemy_of(me.side))):
        away = position.board.distance(me.hex, hex_)
        if me.is_gun:
            found |= {hex_} if in_range(position, me, hex_) else set()
            reasons.append(Reason("11.2D", f"{hex_} is {counted(away, 'hex')} from {unit}, whose range is {me.range}."))
        elif away == 1:
            faults = joining_faults(position, me, hex_)
            found |= set() if faults else {hex_}
            reasons += faults or [Reason("10.1A", f"{hex_} is next to {unit}, and open to attack.")]
    if me.is_gun and reasons:
        reasons.append(Reason("2.9", "A gun's range is the raised figure on its counter.", units=(unit,)))
        reasons.append(Reason("11.3F", "Neither terrain nor units block its fire."))
    none = [Reason("10.1A", f"No enemy is next to {unit}.")]
    return Answer({"hexes": found}, tuple(reasons or none), tinted(found, "target"))


def ask_unit(position: Pos, unit: UnitId) -> Answer:
    """How a counter stands. Goals ask this after play, when it may have been eliminated."""
    if arrival := arrival_of(position, unit):
        steps = next(waiting.steps_left for waiting in arrival.units if waiting.id == unit)
        return Answer({"steps": steps}, (Reason("7.2A", f"{unit} is off the map, waiting to come on."),))
    if unit not in position.units:
        return Answer({"steps": 0}, (Reason("2.12C", f"{unit} has been eliminated."),))
    me = position.units[unit]
    points = allowance(position, me)
    values: dict[str, object] = {key: getattr(me, key) for key in ("hex", "cf", "pr", "oos", "shocked", "fired")}
    values |= {"steps": me.steps_left, "allowance": points.value}
    described = Reason("2.3B", f"{position.game.legend.face(position, me).description}.", units=(unit,))
    last_figure = [] if me.is_ship else [Reason("2.11", "A counter's last figure is its movement allowance.")]
    return Answer(values, (described, *last_figure, *points.reasons))


def ask_hex(position: Pos, hex: Hex) -> Answer:
    side, here = controller(position, hex), [unit for unit in position.at(hex) if not unit.is_ship]
    entered = here or hex in position.control
    text = f"The {side} controls {hex}: " + (
        "its troops were there last." if entered else "the UN has never entered it."
    )
    reasons = [Reason("3.4A" if entered else "3.4B", text, (hex,))]
    if hex in zone(position, enemy_of(side)) and not here:
        reasons.append(Reason("5.8", f"The {enemy_of(side)} zone there does not change who controls it.", (hex,)))
    reasons.append(Reason("2.2B", f"{hex} is {position.board.terrain[hex].replace('-', ' ')} terrain.", (hex,)))
    neighbours = frozenset(position.board.neighbours[hex])
    values = {"control": side, "units": len(here), "terrain": position.board.terrain[hex], "neighbours": neighbours}
    return Answer(values, tuple(reasons))


def ask_phase(position: Pos) -> Answer:
    """The phase in hand, and the one after it in this player-turn."""
    order = listed([phase.title for phase in phases_of(position)])
    reasons = (
        Reason("4.2" if phases_of(position) == PHASES else "4.1D", f"The phases run {order}."),
        Reason("4.1C", "A finished phase is reopened only if the opponent allows it."),
    )
    return Answer({"phase": position.phase, "next": phase_after(position).value}, reasons)


def ask_air(position: Pos) -> Answer:
    ruling, left = air_allowance(position), air_left(position, UN)
    reasons = (*air_today(position).reasons, Reason("12.3E", f"The track shows {left} left in this turn."))
    return Answer({"left": left, "next-turn": ruling.value}, reasons)


def _attack_sketch(position: Pos, **arguments: Any) -> Marks:
    return ask_attack(position, **arguments).marks | haloed(arguments["attackers"])


def _attack_dials(position: Pos, attackers: Units, targets: Hexes, **_: Any) -> tuple[Dial, ...]:
    side = position.units[attackers[0]].side
    near = (u for u in ground_units(position, side) if any(position.board.distance(u.hex, h) == 1 for h in targets))
    outside = (gun for gun in guns_of(position, enemy_of(side)) if gun.hex not in targets or gun.is_ship)
    return (
        Dial("attackers", "Attackers", ids(unit for unit in near if not unit.is_gun)),
        Dial("support", "Support", ids(guns_of(position, side))),
        Dial("air", "Air points", most=air_left(position, side)),
        Dial("defence_support", "Defender's support", ids(outside)),
        Dial("defence_air", "Defender's air points", most=air_left(position, enemy_of(side))),
    )


def _bombard_dials(position: Pos, target: Hex, **_: Any) -> tuple[Dial, ...]:
    side = next((enemy_of(unit.side) for unit in position.at(target) if not unit.is_ship), UN)
    return Dial("support", "Guns", ids(guns_of(position, side))), Dial(
        "air", "Air points", most=air_left(position, side)
    )


QUESTIONS = {
    "zoc": zone_question(explain_zones),
    "move": QuestionKind(ask_move, MOVE, path_sketch),
    "get-to": QuestionKind(ask_get_to, MOVE, goal_sketch),
    "reach": QuestionKind(ask_reach, HEXES, unit_sketch),
    **supply_questions(in_supply, ground_units, line_marks, remarks=_marker_lags),
    "sources": QuestionKind(ask_sources, HEXES),
    "stack": stack_question(judge_stack, "battalions", battalions),
    "attack": QuestionKind(
        ask_attack,
        LEGAL
        | {"attack": int, "defence": int, "odds": str, "column": str, "drm": int, "chances": CHANCES, "result": str},
        _attack_sketch,
        _attack_dials,
        {"column": COLUMNS},
    ),
    "bombard": QuestionKind(
        ask_bombard,
        {"legal": bool, "factors": int, "drm": int, "shock": Mapping[UnitId, Fraction]},
        lambda position, **arguments: ask_bombard(position, **arguments).marks,
        _bombard_dials,
    ),
    "retreat": QuestionKind(ask_retreat, RETREAT, path_sketch),
    "retreats": QuestionKind(ask_retreats, HEXES, unit_sketch),
    "targets": QuestionKind(ask_targets, HEXES, unit_sketch),
    "unit": QuestionKind(
        ask_unit,
        {"hex": Hex, "cf": int, "pr": int, "allowance": int, "steps": int, "oos": int, "shocked": bool, "fired": bool},
        unit_sketch,
    ),
    "hex": QuestionKind(
        ask_hex,
        {"control": Side, "units": int, "terrain": str, "neighbours": frozenset[Hex]},
        hex_sketch,
        choices={"control": ("UN", "NKPA"), "terrain": ("rural", "hill", "urban", "deep-sea", "shallow-sea")},
    ),
    "phase": QuestionKind(ask_phase, {"phase": str, "next": str}),
    "air": QuestionKind(ask_air, {"left": int, "next-turn": int}),
}
