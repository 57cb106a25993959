"""9.1 and 8.3.1: what a move costs, and whether it is allowed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from tutor.engine.grid import Hex, hexside
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault, sound
from tutor.engine.words import figure
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.counters import COMMUNIST, UN, Halt, Unit, enemy_of, halt, names
from tutor.games.yalu.model.editions import classic_doubt
from tutor.games.yalu.model.geography import along, bridge_between, is_sea, river_between, water_between
from tutor.games.yalu.model.state import Pos, held_by, troops
from tutor.games.yalu.rules.guerrillas import GUERRILLA_PACE
from tutor.games.yalu.rules.stacking import crowding
from tutor.games.yalu.rules.weather import effect, weather_name
from tutor.games.yalu.rules.zones import enemy_casters, stacked_for_a_zone, whose, zones_against_moving, zones_lapsed

_HALTS: Mapping[Halt | None, tuple[str, str]] = {
    "zone": ("8.3.1.1", "has entered an enemy zone, and must stop there"),
    "zone-to-zone": ("8.3.1.3", "went straight from one enemy zone to another, which is its whole move"),
    "infiltration": ("9.2.3.3", "has failed to infiltrate, which ends its move"),
    "ambush": ("16.3", "has been stopped by guerrillas for this phase"),
    "train": ("9.3.2.3", "has gone by rail, and cannot march or ride again this turn"),
    "drop": ("9.3.7.2", "was dropped this turn, and cannot move"),
    "recombining": ("9.3.4.2", "was recombined this turn, and cannot move"),
    "regrouping": ("9.3.1", "spent its whole allowance on regrouping"),
    None: ("9.1.1", "has finished moving for this turn"),
}


class Move(NamedTuple):
    legal: bool
    cost: Fraction | None


@part
def cost_column(position: Pos, unit: Unit) -> str:
    if unit.side == COMMUNIST:
        return "communist"
    return "un-division" if unit.is_division else "un-other"


@part
def guerrilla_pace(position: Pos) -> int:
    return GUERRILLA_PACE


@part
def allowance(position: Pos, unit: Unit) -> Ruling[Fraction]:
    who = (unit.id,)
    if unit.is_guerrilla:
        pace = guerrilla_pace(position)
        return Ruling(
            Fraction(pace), (Reason("16.2", f"{unit.id} moves {pace} hexes, whatever the ground or weather."),)
        )
    points, reasons = Fraction(0 if unit.is_garrison else unit.ma), []
    if points and (lost := effect(position, f"{unit.side.lower()}-mp-lost")).value:
        points = max(points - lost.value, Fraction(1))
        text = f"{weather_name(position.state.weather)} weather leaves {unit.id} {figure(points)} MP."
        reasons += [Reason("4.2", text, units=who, caveat=lost.caveat), Reason("9.1.4", "Weather affects movement.")]
    if unit.isolated and unit.side == COMMUNIST:
        points /= 2
        reasons.append(
            Reason("5.2.2", f"{unit.id} is marked Isolated, so it is halved to {figure(points)} MP.", units=who)
        )
    elif unit.isolated:
        reasons.append(Reason("5.3.3", f"Isolation does not slow a UN unit such as {unit.id}.", units=who))
    return Ruling(points, tuple(reasons))


def points_left(position: Pos, unit: Unit) -> Fraction:
    return max(allowance(position, unit).value - unit.spent, Fraction(0))


@part
def road_cost(position: Pos, unit: Unit, hex_: Hex) -> Ruling[Fraction]:
    rate = cell(position, "terrain", "road", cost_column(position, unit))
    reasons = [Reason("9.1.1", f"{hex_} by road: {figure(rate.value)} MP.", (hex_,), caveat=rate.caveat)]
    if unit.is_support:
        text = f"{unit.id} uses roads as a unit smaller than a division does."
        reasons.append(Reason("12.1.9", text, caveat=classic_doubt(position)))
    added = position.marked("interdiction").count(hex_) if unit.side == COMMUNIST else 0
    if added:
        reasons.append(Reason("13.7.4", f"Interdiction adds {added} MP to the road in {hex_}.", (hex_,)))
    return Ruling(max(rate.value, Fraction(0)) + added, tuple(reasons))


@part
def river_cost(position: Pos, unit: Unit, a: Hex, b: Hex) -> Ruling[Fraction]:
    if not river_between(position, a, b):
        return Ruling(Fraction(0))
    damaged = hexside(a, b) in position.marked("damaged-bridge")
    bridged = bridge_between(position, a, b) and not damaged
    found = cell(position, "terrain", "bridge" if bridged else "river", cost_column(position, unit))
    times = effect(position, "river-times")
    cost = max(found.value, Fraction(0)) * times.value
    river = "The river" if times.value else "The frozen river"
    what = "The bridge" if bridged else river
    caveat = found.caveat if times.value else times.caveat
    reasons = [Reason("9.1.1", f"{what} between {a} and {b} adds {figure(cost)} MP.", (a, b), caveat=caveat)]
    if damaged:
        reasons.append(Reason("13.7.3", f"The bridge between {a} and {b} is damaged, and no help.", (a, b)))
    return Ruling(cost, tuple(reasons))


@part
def step_cost(position: Pos, unit: Unit, a: Hex, b: Hex) -> Ruling[Fraction]:
    if unit.is_ship:
        return Ruling(Fraction(0))
    if unit.is_guerrilla:
        return Ruling(Fraction(1))
    terrain, river = position.board.terrain[b], river_cost(position, unit, a, b)
    found = cell(position, "terrain", terrain, cost_column(position, unit))
    text = f"{b} is {terrain}: {figure(found.value)} MP."
    ground = Ruling(max(found.value, Fraction(0)), (Reason("9.1.1", text, (b,), caveat=found.caveat),))
    if along(position, "road", a, b) and (road := road_cost(position, unit, b)).value < ground.value:
        ground = road
    return Ruling(ground.value + river.value, ground.reasons + river.reasons)


@part
def closed(position: Pos, unit: Unit, a: Hex, b: Hex) -> Reason | None:
    """What on the map itself forbids a step."""
    if unit.is_ship:
        return None if is_sea(position, b) else fault("12.2.3", f"{unit.id} must stay in full sea hexes.", [b])
    if is_sea(position, b):
        return fault("9.1.1", f"{b} is open sea.", [b])
    if (water := water_between(position, a, b)) and not unit.is_guerrilla:
        return fault("9.1.1", f"Troops cannot cross the {water} between {a} and {b}.", [a, b], caveat="stand-in")
    return None


@part
def barred(position: Pos, unit: Unit) -> frozenset[Hex]:
    """The hexes that other counters close to this unit."""
    return frozenset() if unit.is_guerrilla else held_by(position, enemy_of(unit.side))


@part
def why_barred(position: Pos, unit: Unit, hex_: Hex) -> Reason:
    enemies = troops(position, hex_, enemy_of(unit.side))
    return fault("9.1.3", f"{unit.id} cannot enter {hex_}, which is held by {names(enemies)}.", [hex_], ids(enemies))


@part
def stacks_on_the_move(position: Pos, unit: Unit) -> bool:
    """Must it keep to the stacking limit in every hex that it enters?"""
    return unit.side == COMMUNIST


@part
def may_end_overstacked(position: Pos) -> bool:
    """May a Communist move end over the limit, at the price of 7.3?"""
    return False


@part
def sure_of_one_hex(position: Pos, unit: Unit) -> bool:
    """MP spent on anything but moving do not take the right away, if the unit had them to spend."""
    if unit.moved or unit.entered or unit.is_guerrilla:
        return False
    return not unit.spent or unit.spent <= allowance(position, unit).value


@part
def why_halted(position: Pos, unit: Unit) -> Reason | None:
    if not unit.halted:
        return None
    rule, words = _HALTS[unit.halted_by]
    if (unit.halted_by, unit.side) == ("train", COMMUNIST):
        rule = "9.2.2.1"
    caveat: Caveat = "our reading" if unit.halted_by == "regrouping" else ""
    return fault(rule, f"{unit.id} {words}.", units=[unit.id], caveat=caveat)


@part
def kept_still(position: Pos, unit: Unit) -> Reason | None:
    if unit.is_garrison:
        return fault("9.1.3", f"{unit.id} is a garrison, and never moves.", (), [unit.id], classic_doubt(position))
    if unit.regrouping:
        return fault("15.4.1", f"{unit.id} is regrouping, so it stays where it is.", units=[unit.id])
    return why_halted(position, unit)


def stopped_by_zone(position: Pos, unit: Unit) -> bool:
    return unit.moved and unit.hex in zones_against_moving(position, unit)


def halt_in_zone(unit: Unit, caveat: Caveat = "") -> Reason:
    rule, words = _HALTS["zone"]
    return fault(rule, f"{unit.id} {words}.", units=[unit.id], caveat=caveat)


def zone_to_zone(position: Pos, unit: Unit, path: Sequence[Hex]) -> bool:
    stops = zones_against_moving(position, unit)
    return not unit.moved and unit.hex in stops and path[0] in stops


def step_faults(position: Pos, unit: Unit, a: Hex, b: Hex) -> list[Reason]:
    if b not in position.board.neighbours[a]:
        return [fault("9.1.1", f"{b} is not next to {a}: a unit moves hex by hex.", [a, b])]
    if reason := closed(position, unit, a, b):
        return [reason]
    return [why_barred(position, unit, b)] if b in barred(position, unit) else []


def crowd_faults(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> list[Reason]:
    if not stacks_on_the_move(position, stack[0]):
        return []
    for hex_ in path[:-1]:
        if full := crowding(position, hex_, stack):
            return [*full, fault("7.1.2", f"The limit holds even for units only passing through {hex_}.", [hex_])]
    if path and not may_end_overstacked(position) and (full := crowding(position, path[-1], stack)):
        text = f"The Communist limit holds at all times, so no move may overstack {path[-1]}."
        return [*full, fault("7.1.2", text, path[-1:], caveat="our reading")]
    return []


@part
def zone_reasons(position: Pos, unit: Unit, path: Sequence[Hex]) -> Iterable[Reason]:
    stops, side = zones_against_moving(position, unit), unit.side
    so_far = (unit.hex, *path) if unit.moved else path
    entered = [h for h in so_far if h in stops]
    if unit.hex in stops and not unit.moved and path[0] not in stops:
        yield Reason("8.3.1.2", f"{unit.id} starts in {whose(position, side, unit.hex)}, and may leave it freely.")
    if entered:
        hex_ = entered[0]
        rule = "8.3.1.3" if zone_to_zone(position, unit, path) else "8.3.1.1"
        goes_on = len(entered) > 1 or hex_ != path[-1]
        text = f"{unit.id} must stop in {hex_}, in {whose(position, side, hex_)}."
        yield Reason(rule, text, (hex_,), enemy_casters(position, side, hex_), fault=goes_on)
        if goes_on:
            yield from stacked_for_a_zone(position, position.named(enemy_casters(position, side, hex_)))
        if any(friend.id != unit.id for friend in troops(position, hex_, side)):
            yield Reason("8.2.2", f"Friends in {hex_} do not lift the zone for a moving unit.", (hex_,))


def path_cost(position: Pos, unit: Unit, path: Sequence[Hex]) -> Ruling[Fraction]:
    steps = [step_cost(position, unit, a, b) for a, b in zip((unit.hex, *path), path, strict=False)]
    return Ruling(sum((step.value for step in steps), Fraction(0)), tuple(r for step in steps for r in step.reasons))


def judge_path(position: Pos, unit: Unit, path: Sequence[Hex]) -> Ruling[Move]:
    """A move, stacking aside."""
    if not path:
        return Ruling(Move(True, Fraction(0)), (Reason("9.1.2", f"{unit.id} need not move at all."),))
    if still := kept_still(position, unit):
        return Ruling(Move(False, None), (still,))
    if unit.is_ship:
        if aground := closed(position, unit, unit.hex, path[-1]):
            return Ruling(Move(False, None), (aground,))
        sails = Reason("12.2.3", f"{unit.id} may sail to any full sea hex, whatever zones are near.")
        return Ruling(Move(True, Fraction(0)), (sails,))
    for a, b in zip((unit.hex, *path), path, strict=False):
        if faults := step_faults(position, unit, a, b):
            return Ruling(Move(False, None), tuple(faults))
    cost, left = path_cost(position, unit, path), points_left(position, unit)
    reasons = [*allowance(position, unit).reasons, *cost.reasons]
    text = f"{unit.id} needs {figure(cost.value)} MP, and has {figure(left)}."
    if cost.value > left and len(path) == 1 and sure_of_one_hex(position, unit):
        text += " A unit may always move one hex, if it goes no further."
        reasons.append(Reason("9.1.3", text, caveat="our reading" if unit.spent else ""))
    else:
        rule = "16.2" if unit.is_guerrilla else "9.1.2"
        reasons.append(Reason(rule, text, units=(unit.id,), fault=cost.value > left, path=(unit.hex, *path)))
    if unit.infiltrated and not stopped_by_zone(position, unit):
        text = f"{unit.id} has slipped clear of the UN's zones, and marches on without rolling."
        reasons.append(Reason("9.2.3.2", text, caveat=classic_doubt(position)))
    reasons += zone_reasons(position, unit, path)
    return Ruling(Move(sound(reasons), cost.value), tuple(reasons))


def judge_move(position: Pos, unit: Unit, path: Sequence[Hex], stack: Sequence[Unit] = ()) -> Ruling[Move]:
    """`stack` is everyone that moves with it, itself included."""
    move = judge_path(position, unit, path)
    if move.value.cost is None or unit.is_ship:
        return move
    if faults := crowd_faults(position, stack or [unit], path):
        return Ruling(Move(False, move.value.cost), (*move.reasons, *faults))
    return move


def judge_stack_move(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Iterable[Reason]:
    for unit in stack:
        yield from judge_move(position, unit, path, stack).reasons
    yield from zones_lapsed(position, stack[0], path)
    end = path[-1]
    if stack[0].side == UN and crowding(position, end, stack):
        text = f"{end} will be overstacked. If it still is when the phase ends, all there are neutralized."
        yield Reason("7.2.6", text, (end,))


def paid_for(position: Pos, unit: Unit, path: Sequence[Hex]) -> Unit:
    """The unit with a move along this path charged to it. It has yet to leave its hex."""
    spent = unit.spent + path_cost(position, unit, path).value
    moved = replace(unit, moved=True, spent=spent)
    return halt(moved, "zone-to-zone") if zone_to_zone(position, unit, path) else moved
