"""15.3 and section 16: units that come onto the map, from the Turn Record Track or the At Sea box."""

from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, sound
from tutor.engine.words import listed, spelled
from tutor.games.korea95.model.counters import SOUTH
from tutor.games.korea95.model.state import Arrival, Pos, Way
from tutor.games.korea95.model.terrain import country, is_sea, navigable
from tutor.games.korea95.rules.air_transport import airlift_spent, judge_assault
from tutor.games.korea95.rules.control import friendly
from tutor.games.korea95.rules.landings import capacity_faults, judge_landing, transport_faults
from tutor.games.korea95.rules.militia import enemy_occupied, occupied_faults
from tutor.games.korea95.rules.naval import MP_ASHORE
from tutor.games.korea95.rules.stacking import arrival_stack_faults
from tutor.games.korea95.rules.supply import line_to_ports

VARIABLE_DELAY = 1
"""Added to the roll for a variable reinforcement."""
DEPOTS = ("1928", "3111")
_AIR_BASE = "16.1", "at a friendly air base in South Korea"
ENTRIES = {
    "north-edge": ("16.3", "at its road hex on the north edge, or the nearest free hex there if that is held"),
    "air-base": _AIR_BASE,
    "airborne": _AIR_BASE,
    "held": ("10.2", "only by airborne assault"),
    "prepositioned": ("16.1", f"at {listed(DEPOTS, 'or')}, if the air base beside it is friendly"),
    "fleet": ("16.21", "in any deep sea or coastal hex that the enemy does not hold"),
    "marines": ("16.2", "at a friendly port"),
    "replacement": ("15.3", "at a free urban hex of South Korea with a supply line to a South Korean port"),
    "sea": ("11.5", f"at a friendly port, with {MP_ASHORE} MP to spend"),
    "evacuated": ("11.41", "at a friendly port, and does nothing more this turn"),
}
OPTIONAL = ("airborne", "held", "sea", "evacuated")


def due(position: Pos, side: Side) -> list[Arrival]:
    return [a for a in position.state.waiting if a.unit.side == side and 0 < a.turn <= position.turn]


@part
def way_in(position: Pos, arrival: Arrival) -> Way:
    """How it comes on, if not by a landing or an airborne assault."""
    return arrival.by


@part
def entry_hexes(position: Pos, arrival: Arrival) -> list[Hex]:
    board, usual, closed = position.board, arrival.unit.hex, enemy_occupied(position, arrival.unit.side)
    match way_in(position, arrival):
        case "north-edge":
            free = [h for h in sorted(board.edges["north"] | {usual}) if h not in closed and not is_sea(position, h)]
            nearest = min((board.distance(usual, h) for h in free), default=0)
            return [h for h in free if board.distance(usual, h) == nearest]
        case "air-base" | "airborne":
            return [h for h in friendly(position, "air-base", SOUTH) if country(position, h) == SOUTH]
        case "prepositioned":
            bases = set(friendly(position, "air-base", SOUTH))
            return [h for h in DEPOTS if h in board and h not in closed and bases.intersection(board.neighbours[h])]
        case "fleet":
            return sorted(navigable(position) - closed)
        case "replacement":
            ports = frozenset(h for h in board.place("port") if country(position, h) == SOUTH)
            return [h for h in sorted(board.place("south-urban") - closed) if line_to_ports(position, h, ports)]
        case "held":
            return []
    return friendly(position, "port", SOUTH)


def judge_entry(position: Pos, arrival: Arrival, to: Hex) -> Iterable[Reason]:
    way = way_in(position, arrival)
    rule, where = ENTRIES[way]
    is_open = to in entry_hexes(position, arrival)
    yield Reason(rule, f"{arrival.unit.id} enters {where}.", (to,), fault=not is_open)
    if not is_open:
        yield from occupied_faults(position, arrival.unit.side, to, rule)
    if way == "sea":
        yield from (*transport_faults(position), *capacity_faults(position, arrival.unit, position.state.ashore, False))


@part
def holding_back(position: Pos, paratroops: Iterable[Arrival]) -> Reason:
    text = f"Held in the At Sea box, to enter only by airborne assault: {listed(a.unit.id for a in paratroops)}."
    return Reason("10.2", text, caveat="our reading")


def off_the_track(position: Pos, arrival: Arrival) -> Pos:
    position = position.with_state(waiting=tuple(a for a in position.state.waiting if a != arrival))
    if arrival.unit.formation == "5-meb" and "5-meb" not in position.state.arrived:
        return position.with_state(arrived=(*position.state.arrived, "5-meb"))
    return position


def usual_hex(position: Pos, arrival: Arrival) -> Hex | None:
    """The nearest to its own `hex`, among those with room if any has."""
    unit, hexes = arrival.unit, entry_hexes(position, arrival)
    if unit.hex in hexes and not arrival_stack_faults(position, unit.hex, [unit]):
        return unit.hex
    return min(
        hexes,
        key=lambda h: (bool(arrival_stack_faults(position, h, [unit])), position.board.distance(h, unit.hex)),
        default=None,
    )


def _owed(position: Pos, side: Side) -> list[Arrival]:
    return [a for a in due(position, side) if a.by not in OPTIONAL and entry_hexes(position, a)]


def still_to_enter(position: Pos, side: Side) -> Iterable[Reason]:
    for arrival in _owed(position, side):
        rule = "15.3" if arrival.by == "replacement" else "16"
        yield fault(rule, f"{arrival.unit.id} is due and has a hex to enter at, so it may not be delayed.")


def judge_landing_of(position: Pos, arrival: Arrival, to: Hex) -> Iterable[Reason]:
    if arrival.by not in ("marines", "sea"):
        return [fault(ENTRIES[arrival.by][0], f"{arrival.unit.id} enters {ENTRIES[arrival.by][1]}.")]
    return judge_landing(off_the_track(position, arrival), arrival.unit, to)


def judge_drop(position: Pos, arrival: Arrival, to: Hex) -> Iterable[Reason]:
    if arrival.by not in ("airborne", "held"):
        return [fault("10.2", f"{arrival.unit.id} cannot enter by airborne assault.")]
    return [*airlift_spent(position), *judge_assault(position, arrival.unit, to)]


WAYS_ON = {"enter": judge_entry, "land": judge_landing_of, "drop": judge_drop}
"""By verb."""


def landing_hexes(position: Pos, arrival: Arrival) -> list[Hex]:
    return [h for h in sorted(position.board.place("landing-area")) if sound(judge_landing_of(position, arrival, h))]


def drop_hexes(position: Pos, arrival: Arrival) -> list[Hex]:
    if not sound(airlift_spent(position)):
        return []
    return [h for h in sorted(position.board.terrain) if sound(judge_drop(position, arrival, h))]


def variable_delay(roll: int) -> int:
    """In turns (16.21, 16.22)."""
    return roll + VARIABLE_DELAY


def with_the_ninth(arrival: Arrival) -> bool:
    return arrival.by == "fleet" or (arrival.by == "marines" and arrival.unit.formation == "9-meb")


def third_marines_turn(position: Pos) -> int:
    return next(
        (a.turn for a in position.state.waiting if a.unit.formation == "3-marine" and a.by == "marines"), position.turn
    )


def mebs_due_after(position: Pos, turn: int) -> list[Arrival]:
    return [a for a in position.state.waiting if a.by == "prepositioned" and a.turn > turn]


@part
def mebs_with_the_third(position: Pos, turn: int) -> Ruling[Pos]:
    """Once the 3rd Marine Division's turn is known. No MEB comes ahead of its schedule."""
    later = listed(a.unit.id for a in mebs_due_after(position, turn))
    text = f"It brings no MEB that is due later: {later}."
    return Ruling(position, (Reason("16.22", text, caveat="our reading"),) if later else ())


def arrival_roll_words(roll: int) -> str:
    return f"{roll} plus {spelled(VARIABLE_DELAY)}"
