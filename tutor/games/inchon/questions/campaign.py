"""What a scenario file may ask about counters, set-up, new units, building, the invasion, victory and the options."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, TypeAlias

from tutor.engine.dice import ONE_DIE
from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import Side, UnitId
from tutor.engine.question import Answer, QuestionKind
from tutor.engine.ruling import Reason, as_remarks, fault, verdict
from tutor.engine.sketches import tinted, way_line
from tutor.engine.words import spelled
from tutor.games.inchon.model.charts import COLUMNS
from tutor.games.inchon.model.counters import NKPA, TURNS_TO_BUILD
from tutor.games.inchon.model.schedule import arrival_of
from tutor.games.inchon.model.state import Arrival, Pos, ground_units
from tutor.games.inchon.model.terrain import BEGUN, BUILT
from tutor.games.inchon.rules.control import controller, take_control
from tutor.games.inchon.rules.counter_reading import SERVICES, read_counter
from tutor.games.inchon.rules.improved_positions import judge_building
from tutor.games.inchon.rules.invasion_movement import chance_to_move
from tutor.games.inchon.rules.nkpa_reinforcements import judge_nkpa_entry, nkpa_entry_hexes, roll_needed, turns_delayed
from tutor.games.inchon.rules.replacements import judge_replacement, points_in_hand
from tutor.games.inchon.rules.set_up import judge_area, judge_placing, set_up_hexes
from tutor.games.inchon.rules.un_reinforcements import (
    due_at_inchon,
    judge_un_entry,
    left_offshore,
    open_port,
    un_entry_hexes,
)
from tutor.games.inchon.rules.victory import LEVELS, holds_seoul, is_over, objectives, standing
from tutor.games.inchon.variants.options.airdrop import AIRDROP, judge_drop
from tutor.games.inchon.variants.options.coastal_guns import COASTAL_GUNS, judge_shelling, line_of_sight, shelling_odds
from tutor.games.inchon.variants.options.commandos import COMMANDOS, judge_raid, raid_hexes
from tutor.games.inchon.variants.options.minefields import mine_chances, mine_modifier
from tutor.games.inchon.variants.options.weather import WEATHER, bad_from
from tutor.kit.questions import CHANCES, LEGAL, answer, legality, may_question

AnyUnit: TypeAlias = Annotated[str, "any-unit"]
"""On the map or not."""

_WHEN = {
    "set-up": ("3.3", "sets up before the first turn"),
    "landing": ("14.2A", "is in the landing force of turn 1"),
    "repulsed": ("14.6D", "may come ashore from turn {}"),
    "airfield": ("7.10.1", "may fly in from turn {}, to an airfield that the UN controls"),
    "sea": ("7.5", "comes on turn {}, whatever happens ashore"),
    "coast": ("17.3F", "may land from turn {}, if its variant is played"),
    "edge": ("7.11", "is due on turn {}"),
    "roll": ("7.8B", "is rolled for from turn {}"),
}


def _not_waiting(unit: str) -> tuple[Reason, ...]:
    return (fault("7.2A", f"No unit named {unit} is waiting to come on."),)


def _jammed(unit: str) -> Reason:
    return Reason("7.3B", f"No move could make room for {unit} ashore, so it waits a turn.", caveat="our reading")


def ask_counter(position: Pos, unit: UnitId) -> Answer:
    ruling = read_counter(position, position.units[unit])
    return Answer(ruling.value, ruling.reasons)


def ask_victory(position: Pos) -> Answer:
    ruling = standing(position)
    values: dict[str, object] = {"level": ruling.value.level, "points": ruling.value.points}
    values |= {"winner": ruling.value.winner, "seoul": holds_seoul(position).value, "over": is_over(position)}
    return Answer(values, ruling.reasons)


def ask_objectives(position: Pos, side: Side, unit: UnitId | None = None, path: tuple[Hex, ...] = ()) -> Answer:
    """The hexes of 15.4 that a side controls; with `unit` and `path`, once that unit has gone that way."""
    if unit and path and not position.units[unit].is_ship:
        position = take_control(position.updating([unit], hex=path[-1]), position.units[unit].side, path).value
    holders = {h: controller(position, h) for h in objectives(position)}
    reasons = (
        Reason("3.4A", f"The {holder} controls {h}: its troops were there last.", (h,))
        if h in position.control
        else Reason("3.4B", f"The {holder} controls {h}: the UN has never entered it.", (h,))
        for h, holder in holders.items()
    )
    held = frozenset(h for h in holders if holders[h] == side)
    return Answer({"hexes": held}, tuple(reasons), tinted(held))


def ask_set_up(position: Pos, unit: UnitId, hex: Hex | None = None) -> Answer:
    """Where a unit may start, stacking apart; with `hex`, whether it may be put there now."""
    me = position.units[unit]
    hexes = set_up_hexes(position, me)
    ruling = judge_placing(position, [me], hex) if hex else judge_area(position, me, me.hex)
    return legality(ruling, tinted(hexes), hexes=hexes)


def ask_arrival(position: Pos, unit: AnyUnit) -> Answer:
    """The turn that a waiting unit is due, or its first chance."""
    if not (arrival := arrival_of(position, unit)):
        return Answer({"turn": None}, _not_waiting(unit))
    if arrival.by == "inchon":
        due = due_at_inchon(position, arrival)
        if unit in left_offshore(position):
            return Answer({"turn": position.turn + 1}, (*due.reasons, _jammed(unit)))
        return Answer({"turn": due.value and max(due.value, position.turn)}, due.reasons)
    (rule, text), turn = _WHEN[arrival.by], max(arrival.turn, 1)
    if arrival.by in ("edge", "sea"):
        turn = max(turn, position.turn)
    reasons = [Reason(rule, f"{arrival.name} {text.format(turn)}.")]
    if arrival.by == "edge" and turn <= position.turn and not nkpa_entry_hexes(position, arrival):
        turn = position.turn + turns_delayed(position)
        reasons.append(Reason("7.7", f"Its entry hex is blocked, which puts it off to turn {turn}."))
    return Answer({"turn": turn}, tuple(reasons))


def _entry(position: Pos, arrival: Arrival, hex_: Hex | None) -> tuple[list[Hex], list[Reason]]:
    due = arrival.units[0].hex
    if arrival.units[0].side == NKPA:
        hexes, judge = nkpa_entry_hexes(position, arrival), judge_nkpa_entry
    elif arrival.by == "coast" and COMMANDOS in position.rules.overlays:
        hexes, judge = raid_hexes(position, arrival), judge_raid
    elif arrival.by in ("sea", "airfield", "repulsed"):
        hexes, judge = un_entry_hexes(position, arrival), judge_un_entry
    elif arrival.by == "inchon":
        port = open_port(position)
        return [port] if port else [], [Reason("7.3A", f"{arrival.name} lands only in Inchon, while the UN holds it.")]
    else:
        rule, text = _WHEN[arrival.by]
        return [], [Reason(rule, f"{arrival.name} {text.format(arrival.turn)}.")]
    return hexes, [why for h in ([hex_] if hex_ else hexes[:6] or [due]) for why in judge(position, arrival, h)]


def ask_entry(position: Pos, unit: AnyUnit, hex: Hex | None = None) -> Answer:
    """Where a waiting unit could come on if it were due now; with `hex`, whether there."""
    if not (arrival := arrival_of(position, unit)):
        return Answer({"hexes": frozenset(), "legal": False}, _not_waiting(unit))
    if arrival.by == "inchon" and unit in left_offshore(position):
        return Answer({"hexes": frozenset(), "legal": False}, (_jammed(unit),))
    hexes, reasons = _entry(position, arrival, hex)
    values = {"hexes": frozenset(hexes), "legal": hex in hexes if hex else bool(hexes)}
    return Answer(values, verdict(reasons).reasons, tinted(frozenset(hexes)))


def ask_105th(position: Pos) -> Answer:
    """The highest roll that brings a regiment this turn, and its chance."""
    needed = roll_needed(position)
    chance = Fraction(sum(roll <= needed.value for roll in ONE_DIE), 6)
    return Answer({"roll": max(needed.value, 0), "chance": chance}, needed.reasons)


def ask_replacement(position: Pos, unit: AnyUnit) -> Answer:
    if unit not in position.units:
        return legality([fault("7.13B", f"{unit} is not on the map, so it cannot be rebuilt.")])
    return legality(judge_replacement(position, position.units[unit]))


def ask_replacements(position: Pos, side: Side) -> Answer:
    """A side's points, and the hexes of the units that could take one."""
    points = points_in_hand(position, side)
    judged = {unit: judge_replacement(position, unit) for unit in position.of(side) if unit.reduced}
    reasons = verdict([*points.reasons, *(why for ruling in judged.values() for why in ruling.reasons)]).reasons
    return Answer({"points": points.value, "hexes": {unit.hex for unit in judged if judged[unit].value}}, reasons)


def ask_builders(position: Pos, side: Side) -> Answer:
    """The hexes where a side could start an improved position."""
    judged = {unit: judge_building(position, unit) for unit in ground_units(position, side)}
    reasons = as_remarks(why for ruling in judged.values() for why in ruling.faults or ruling.reasons[:1])
    hexes = frozenset(unit.hex for unit in judged if judged[unit].value)
    return Answer({"hexes": hexes}, reasons or (Reason("13.1", f"The {side} has no ground unit."),), tinted(hexes))


def ask_position(position: Pos, hex: Hex) -> Answer:
    """How far an improved position has got."""
    if hex in position.marked(BUILT):
        return Answer({"stage": "finished"}, (Reason("13.2C", f"All in {hex} have its position's cover.", (hex,)),))
    if hex in position.marked(BEGUN):
        return Answer(
            {"stage": "half-built"},
            (Reason("13.3B", f"{hex} has had one turn's digging of {spelled(TURNS_TO_BUILD)}.", (hex,)),),
        )
    if any(unit.digging for unit in position.at(hex)):
        return Answer({"stage": "started"}, (Reason("13.3A", f"Digging has begun in {hex}; no marker yet.", (hex,)),))
    return Answer({"stage": "none"}, (Reason("13.3A", f"No one is building in {hex}.", (hex,)),))


def ask_reaction(position: Pos, unit: UnitId) -> Answer:
    """An NKPA unit's chance of moving on the Invasion Turn."""
    return answer(chance=chance_to_move(position, position.units[unit]))


def ask_airdrop(position: Pos, hexes: tuple[Hex, ...]) -> Answer:
    off = [fault("16.1", "The 187th drops only if option 16.2 is in force.")]
    return legality(judge_drop(position, hexes) if AIRDROP in position.rules.overlays else off, tinted(hexes, "target"))


def ask_weather(position: Pos) -> Answer:
    """The chance that next turn's is bad, under 16.3."""
    if WEATHER not in position.rules.overlays:
        return Answer({"chance": Fraction(0)}, (Reason("16.1", "The weather is always good without option 16.3."),))
    least = bad_from(position)
    return Answer({"chance": Fraction(7 - least.value, 6)}, least.reasons)


def ask_mines(position: Pos, units: tuple[UnitId, ...]) -> Answer:
    """The shock check of a stack that has set off mines where it stands."""
    checks = Reason("16.7B", "Each unit checks for shock as if it had been bombarded.", units=units)
    if not (stack := position.named(units)):
        return Answer({"drm": 0, "shock": {}}, (checks,))
    drm = mine_modifier(position, stack)
    return Answer({"drm": drm.value, "shock": mine_chances(position, stack)}, (checks, *drm.reasons))


def ask_sight(position: Pos, unit: UnitId, hex: Hex) -> Answer:
    return answer(_sight_sketch(position, unit, hex), clear=line_of_sight(position, position.units[unit].hex, hex))


def ask_shell(position: Pos, guns: tuple[UnitId, ...], ship: UnitId) -> Answer:
    firing, target = position.named(guns), position.units[ship]
    off = verdict([fault("11.8C", "Land units can do nothing to ships, unless variant 17.2 is played.")])
    ruling = judge_shelling(position, firing, [target]) if COASTAL_GUNS in position.rules.overlays else off
    if not ruling.value:
        return Answer({"legal": False}, ruling.reasons)
    found = shelling_odds(position, firing, target)
    values = {"legal": True, "column": found.column, "drm": found.drm, "chances": found.sheet.chances}
    return Answer(values, ruling.reasons + found.sheet.reasons, sheet=found.sheet)


def _lit(position: Pos, unit: str = "", hex: Hex | None = None, **_: Any) -> Marks:
    return Marks(((hex, "lit"),) if hex else (), halos={unit: "lit"} if unit in position.units else {})


def _route_sketch(position: Pos, side: Side, unit: UnitId | None = None, path: tuple[Hex, ...] = ()) -> Marks:
    return way_line(position.units[unit].hex, path) if unit and path else Marks()


def _sight_sketch(position: Pos, unit: UnitId, hex: Hex) -> Marks:
    start = position.units[unit].hex
    return Marks() if start == hex else Marks(lines=(Line((start, hex), "fire"),))


_WHERE = {"hexes": frozenset[Hex], "legal": bool}

CAMPAIGN_QUESTIONS = {
    "counter": QuestionKind(
        ask_counter,
        {"side": Side, "service": str, "type": str, "size": str, "mechanized": bool}
        | dict.fromkeys(("cf", "range", "pr", "ma", "steps"), int),
        _lit,
        choices={
            "side": ("UN", "NKPA"),
            "service": tuple(SERVICES),
            "size": ("company", "battery", "battalion", "regiment"),
        },
    ),
    "victory": QuestionKind(
        ask_victory,
        {"level": str, "points": int, "winner": Side, "seoul": bool, "over": bool},
        choices={"level": tuple(level.name for level in LEVELS), "winner": ("UN", "NKPA")},
    ),
    "objectives": QuestionKind(ask_objectives, {"hexes": frozenset[Hex]}, _route_sketch),
    "set-up": QuestionKind(ask_set_up, _WHERE, _lit),
    "arrival": QuestionKind(ask_arrival, {"turn": int}),
    "entry": QuestionKind(ask_entry, _WHERE, _lit),
    "105th": QuestionKind(ask_105th, {"roll": int, "chance": Fraction}),
    "replacement": QuestionKind(ask_replacement, {"legal": bool}, _lit),
    "replacements": QuestionKind(ask_replacements, {"points": int, "hexes": frozenset[Hex]}),
    "build": may_question(judge_building),
    "builders": QuestionKind(ask_builders, {"hexes": frozenset[Hex]}),
    "position": QuestionKind(
        ask_position, {"stage": str}, _lit, choices={"stage": ("none", "started", "half-built", "finished")}
    ),
    "reaction": QuestionKind(ask_reaction, {"chance": Fraction}, _lit),
    "airdrop": QuestionKind(ask_airdrop, {"legal": bool}, lambda position, hexes: ask_airdrop(position, hexes).marks),
    "weather": QuestionKind(ask_weather, {"chance": Fraction}),
    "mines": QuestionKind(ask_mines, {"drm": int, "shock": Mapping[UnitId, Fraction]}),
    "sight": QuestionKind(ask_sight, {"clear": bool}, _sight_sketch),
    "shell": QuestionKind(
        ask_shell, LEGAL | {"column": str, "drm": int, "chances": CHANCES}, choices={"column": COLUMNS}
    ),
}
