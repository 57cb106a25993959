"""9.3.5 to 9.3.8: sea transfer, evacuation, the airdrop, and the roads to Pusan."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.position import ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault
from tutor.engine.words import dice
from tutor.games.yalu.model.counters import COMMUNIST, REGIMENT, UN, Unit
from tutor.games.yalu.model.geography import called, cities, harbours, is_coastal, is_sea
from tutor.games.yalu.model.markers import can_be_neutralized, fresh
from tutor.games.yalu.model.state import Arrival, Pos, Way, held_by
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.rules.move_order import begin_move
from tutor.games.yalu.rules.movement import halt_in_zone, kept_still, points_left, stopped_by_zone
from tutor.games.yalu.rules.neutralization import destroy
from tutor.games.yalu.rules.weather import icebound, snowed_in, weather_name
from tutor.games.yalu.rules.zones import zone

Fate = Literal["safe", "neutralized", "destroyed"]


EMBARKING_MP = 2
SMALL_PORT_REGIMENTS = 1
"""What Iwon or Chinampo can handle in a turn."""
TURNS_AT_SEA = 1
GARRISON_TURNS = 2
"""Until a garrison that was shipped out comes back as replacements."""
PUSAN_ROAD_MP = 1
"""To leave the map by a road to Pusan, and again to come back."""
PUSAN_ROAD_TURNS = 2


def send_away(position: Pos, units: Sequence[Unit], by: Way, turns: int) -> Pos:
    away = tuple(replace(fresh(unit), neutralized=unit.neutralized) for unit in units)
    arrivals = (Arrival(by=by, turn=position.turn + turns, units=(unit,)) for unit in away)
    # Leaving the map is a move, and so ends that of any other stack.
    return begin_move(position, units).without(ids(units)).with_state(schedule=(*position.state.schedule, *arrivals))


@part
def cannot_leave(position: Pos, unit: Unit) -> Reason | None:
    """What keeps a unit from going on to a ship, or off the map. A ride by rail bars only marching."""
    if unit.halted_by == "train":
        return None
    if unit.halted_by in ("zone", "zone-to-zone") or stopped_by_zone(position, unit):
        return halt_in_zone(unit, "our reading")
    return kept_still(position, unit)


def _judge_leaving(position: Pos, unit: Unit, points: int, rule: str, text: str) -> Reason:
    if why := cannot_leave(position, unit):
        return why
    if points_left(position, unit) < points:
        return fault(rule, f"{unit.id} needs {points} MP left for that.", units=[unit.id])
    caveat: Caveat = "our reading" if unit.halted_by == "train" else ""
    return Reason(rule, text, units=(unit.id,), caveat=caveat)


@part
def port_faults(position: Pos, hex_: Hex, units: Sequence[Unit]) -> list[Reason]:
    """Why these units cannot be shipped into or out of a port now."""
    name = called(position, hex_)
    if snowed_in(position, hex_) or hex_ in icebound(position):
        return [fault("9.3.5.4", f"{weather_name(position.state.weather)} weather closes {name} to shipping.", [hex_])]
    load = position.state.port_use.count(hex_) + sum(unit.battalions for unit in units)
    small_ports = position.board.place("iwon") | position.board.place("chinampo")
    if load > SMALL_PORT_REGIMENTS * REGIMENT and hex_ in small_ports:
        text = f"{name} handles only {in_words(SMALL_PORT_REGIMENTS, 'regiment')} a turn, in or out."
        return [fault("9.3.5.3", text, [hex_])]
    return []


def use_port(position: Pos, hex_: Hex, units: Sequence[Unit]) -> Pos:
    return position.with_state(port_use=position.state.port_use + (hex_,) * sum(u.battalions for u in units))


@part
def disbands(position: Pos, unit: Unit) -> bool:
    """Is it a garrison that may be shipped out for good?"""
    return unit.is_garrison and unit.nation == "US"


def at_quay(position: Pos, unit: Unit) -> bool:
    return unit.hex in harbours(position) or (disbands(position, unit) and unit.hex in position.board.place("seoul"))


def judge_embarking(position: Pos, units: Sequence[Unit]) -> Iterable[Reason]:
    for unit in units:
        if unit.side != UN or unit.is_ship or not at_quay(position, unit):
            yield fault("9.3.5.1", f"Sea transfer is for UN troops in a port, not for {unit.id}.", units=[unit.id])
            continue
        yield from port_faults(position, unit.hex, [u for u in units if u.hex == unit.hex])
        if disbands(position, unit):
            yield Reason("9.3.5.2", f"The garrison {unit.id} leaves the game, to come back as replacements.")
        else:
            text = f"{unit.id} pays {EMBARKING_MP} MP to embark, and may land next turn."
            yield _judge_leaving(position, unit, EMBARKING_MP, "9.3.5.1", text)


def embark(position: Pos, units: Sequence[Unit]) -> Pos:
    for unit in units:
        position = use_port(position, unit.hex, [unit])
        if disbands(position, unit):
            due = position.state.garrison_battalions + (position.turn + GARRISON_TURNS,) * (unit.worth or 1)
            position = position.without([unit.id]).with_state(garrison_battalions=due)
        else:
            position = send_away(position, [unit], "sea", TURNS_AT_SEA)
    return position


@part
def fate(position: Pos, roll: int) -> Fate:
    """Of an evacuation or an airdrop."""
    if roll == position.state.weather_roll:
        return "neutralized"
    return "safe" if roll > position.state.weather_roll else "destroyed"


def landing(position: Pos, unit: Unit, roll: int, rule: str) -> Ruling[Pos]:
    """What the roll for an evacuation or an airdrop does to the unit."""
    result, weather = fate(position, roll), position.state.weather_roll
    reason = Reason(rule, f"{dice([roll])} against the weather's {weather}: {unit.id} is {result}.")
    if result == "safe":
        return Ruling(position, (reason,))
    if result == "destroyed":
        return Ruling(destroy(position, [unit]), (reason,))
    if not can_be_neutralized(position, unit):
        text = f"{dice([roll])} {unit.id} lands safely: a support unit is never neutralized."
        return Ruling(position, (Reason(rule, text),))
    if unit.neutralized:
        twice = Reason("14.3", f"{unit.id} was neutralized already, so it is destroyed.")
        return Ruling(destroy(position, [unit]), (reason, twice))
    return Ruling(position.updating([unit.id], neutralized=True), (reason,))


@part
def beach_closed(position: Pos, hex_: Hex) -> bool:
    return snowed_in(position, hex_)


def judge_evacuation(position: Pos, units: Sequence[Unit]) -> Iterable[Reason]:
    for unit in units:
        if unit.side != UN or unit.is_ship or not is_coastal(position, unit.hex):
            yield fault("9.3.6.1", f"Only UN troops on the coast can be taken off, not {unit.id}.", units=[unit.id])
        elif still := kept_still(position, unit):
            yield still
        elif unit.moved or unit.entered:
            yield fault("9.3.6.1", f"{unit.id} has moved, and had to begin the turn on this coast.", units=[unit.id])
        elif beach_closed(position, unit.hex):
            yield fault("9.3.6.2", "No boats come north of the Weather Line in a blizzard.", [unit.hex])
        else:
            yield Reason("9.3.6.1", f"{unit.id} takes to the boats.", units=(unit.id,))


@remembered
def drop_zones(position: Pos) -> frozenset[Hex]:
    open_land = frozenset(h for h in position.board.terrain if not is_sea(position, h))
    return open_land - zone(position, COMMUNIST) - {unit.hex for unit in position.of(COMMUNIST)}


def judge_drop(position: Pos, unit: Unit, to: Hex) -> Iterable[Reason]:
    if unit.type != "airborne" or unit.side != UN:
        yield fault("9.3.7.1", f"Only the airborne regiment drops, not {unit.id}.", units=[unit.id])
    elif still := kept_still(position, unit):
        yield still
    elif unit.moved or unit.entered or unit.hex not in cities(position):
        yield fault("9.3.7.1", f"{unit.id} must drop from the city where it began the phase.", units=[unit.id])
    elif to not in drop_zones(position):
        yield fault("9.3.7.1", f"{to} is sea, or held by the enemy, or in an enemy zone.", [to])
    else:
        yield Reason("9.3.7.1", f"{unit.id} drops on {to}.", (to,))


@part
def pusan_toll(position: Pos) -> int:
    return PUSAN_ROAD_MP


def judge_exit(position: Pos, units: Sequence[Unit]) -> Iterable[Reason]:
    for unit in units:
        if unit.side != UN or unit.hex not in position.board.place("to-pusan"):
            yield fault("9.3.8", f"{unit.id} is not a UN unit on a road to Pusan.", units=[unit.id])
        else:
            away, toll = in_words(PUSAN_ROAD_TURNS, "turn"), pusan_toll(position)
            leaves = f"pays {toll} MP to leave" if toll else "leaves the map"
            text = f"{unit.id} {leaves}, and returns by the other road in {away}."
            yield _judge_leaving(position, unit, toll, "9.3.8", text)


def leave_by_road(position: Pos, units: Sequence[Unit]) -> Pos:
    return send_away(position, units, "road", PUSAN_ROAD_TURNS)


def road_back(position: Pos, arrival: Arrival) -> Hex | None:
    """Units that left by one road to Pusan enter by the other, once they are due and it is free of the enemy."""
    if arrival.by != "road" or arrival.turn > position.turn or not arrival.units:
        return None
    roads = position.board.place("to-pusan")
    others = roads - {arrival.units[0].hex}
    return min((others or roads) - held_by(position, COMMUNIST), default=None)
