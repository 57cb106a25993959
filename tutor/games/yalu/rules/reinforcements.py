"""6.1 and 6.3: units that come onto the map, and where they may be placed."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import get_args

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.control import controller, un_harbours, un_places
from tutor.games.yalu.model.counters import COMMUNIST, STAGING_AREAS, UN, Unit, enemy_of
from tutor.games.yalu.model.editions import classic_doubt
from tutor.games.yalu.model.geography import called, cities, home_edge, land, staging
from tutor.games.yalu.model.state import Arrival, Claim, Pos, Way, forces, held_by
from tutor.games.yalu.rules import conscripts
from tutor.games.yalu.rules.breakdown import smallest_parts
from tutor.games.yalu.rules.movement import guerrilla_pace
from tutor.games.yalu.rules.stacking import crowding, fits
from tutor.games.yalu.rules.transport import port_faults
from tutor.games.yalu.rules.zones import zone

STAGING_TURNS = 3
"""For so many turns, Communist reinforcements come on in the staging areas."""
_MOST_GUERRILLAS = 20
"""In one turn, whatever an owner's chart says."""

CLAIMED = frozenset(get_args(Claim)) - {"conscript"}
_REPLACED_BY = {"rok": "6.2.2.1", "rok-division": "6.2.2.1", "us": "6.2.2.2", "usmc": "6.2.2.3", "uk": "6.2.2.4"}


@part
def hideouts(position: Pos) -> frozenset[Hex]:
    """Where a guerrilla may appear."""
    return (
        land(position, position.board.terrain)
        - zone(position, UN)
        - held_by(position, UN)
        - held_by(position, COMMUNIST)
    )


def _communist_entries(position: Pos, by: Way, unit: Unit) -> tuple[Iterable[Hex], str, str]:
    if unit.is_guerrilla:
        return hideouts(position), "6.1.1.4", "in any hex clear of UN units, UN zones and other Communists"
    if by == "city":
        return [unit.hex], "6.1.1.2", f"in {called(position, unit.hex)}"
    if by == "conscript":
        return conscripts.hosts(position), "17.3", "with a regular unit that is neither isolated nor neutralized"
    if by == "pva":
        return (
            (u.hex for u in forces(position, COMMUNIST) if u.is_division and u.army == unit.army != ""),
            "6.2.1.1",
            "with a division of its own army",
        )
    if by == "nkpa":
        held = (h for h in cities(position) if controller(position, h) == COMMUNIST)
        return (*staging(position), *held), "6.2.1.2", "in a staging area or a Communist city"
    if by == "nkpa-pyongyang":
        return position.board.place("pyongyang"), "6.2.1.2", "in Pyongyang"
    if position.turn <= STAGING_TURNS:
        return staging(position, unit.areas or STAGING_AREAS), "6.1.1.1", "in a staging area"
    return home_edge(position, COMMUNIST), "6.1.1.1", "on the north or west edge"


def _un_entries(position: Pos, by: Way, unit: Unit) -> tuple[Iterable[Hex], str, str]:
    if unit.is_ship:
        return [unit.hex], "6.1.2.1", "at sea"
    if by == "pusan":
        return un_places(position, "to-pusan"), "6.3", "on a road to Pusan"
    if by == "sea":
        return (
            (h for h in un_harbours(position) if not port_faults(position, h, [unit])),
            "6.1.2.3",
            "in an open UN port",
        )
    if by == "evacuation":
        return un_places(position, "inchon"), "9.3.6.1", "in Inchon"
    if by == "rok-seoul":
        return un_places(position, "seoul"), "6.2.2.1.a", "in Seoul"
    if by in _REPLACED_BY and by != "rok-division":
        return un_harbours(position) | un_places(position, "seoul"), _REPLACED_BY[by], "in Seoul or a UN port"
    city = "seoul" if unit.nation == "ROK" else "inchon"
    return un_places(position, city), _REPLACED_BY.get(by, "6.1.2.2"), f"in {city.title()}"


@part
def entries(position: Pos, by: Way, unit: Unit) -> Ruling[frozenset[Hex]]:
    """Where a unit may come on, stacking aside."""
    hexes, rule, where = (_communist_entries if unit.side == COMMUNIST else _un_entries)(position, by, unit)
    reason = Reason(rule, f"{unit.id} comes on {where}.", caveat=classic_doubt(position) if by == "city" else "")
    return Ruling(frozenset(hexes) - held_by(position, enemy_of(unit.side)), (reason,))


def room_for(position: Pos, by: Way, unit: Unit) -> list[Hex]:
    """The usual hex comes first."""
    open_hexes = (h for h in entries(position, by, unit).value if not position.at(h) or fits(position, h, [unit]))
    return sorted(open_hexes, key=lambda h: (position.board.distance(h, unit.hex), h))


def may_delay(position: Pos, by: Way, unit: Unit) -> bool:
    return (
        unit.side == UN
        and by not in ("pusan", "rok-seoul")
        and not unit.is_ship
        and bool(position.board.place("to-pusan"))
    )


@part
def may_hold_back(position: Pos, by: Way, unit: Unit) -> Reason | None:
    """Why a unit may be kept off the map, to come on in the same way later."""
    return None


def next_due(position: Pos) -> Arrival | None:
    due = (
        a for a in position.state.schedule if a.units and a.turn <= position.turn and a.by not in ("capture", "road")
    )
    return next((arrival for arrival in due if arrival.units[0].side == position.side), None)


def scheduled(position: Pos, *arrivals: Arrival) -> Pos:
    return position.with_state(schedule=(*position.state.schedule, *arrivals))


def unscheduled(position: Pos, arrival: Arrival) -> Pos:
    return position.with_state(schedule=tuple(other for other in position.state.schedule if other is not arrival))


def without_first(position: Pos, arrival: Arrival) -> Pos:
    """The schedule, less the first unit of one arrival."""
    if len(arrival.units) == 1:
        return unscheduled(position, arrival)
    rest = replace(arrival, units=arrival.units[1:])
    return position.with_state(schedule=tuple(rest if each is arrival else each for each in position.state.schedule))


def is_replacement(arrival: Arrival) -> bool:
    return arrival.rebuilt or arrival.by in CLAIMED


def postpone(position: Pos, arrival: Arrival, by: Way) -> Pos:
    later = Arrival(by=by, turn=position.turn + 1, units=arrival.units[:1], rebuilt=is_replacement(arrival))
    return scheduled(without_first(position, arrival), later)


def forfeit(position: Pos, arrival: Arrival) -> Pos:
    """A replacement goes back to the dead pile, and any other unit is out of the game."""
    position, unit = without_first(position, arrival), arrival.units[0]
    if not is_replacement(arrival):
        return position
    return position.with_state(dead=(*position.state.dead, *smallest_parts(position, unit)))


@part
def pusan_is_lost(position: Pos, unit: Unit) -> Reason | None:
    if un_places(position, "to-pusan"):
        return None
    return Reason("6.1.2.2", f"The Communists hold both roads to Pusan, so {unit.id} is forfeit.")


@part
def why_forfeit(position: Pos, arrival: Arrival) -> Reason | None:
    """For a unit that has no room, and cannot be delayed. With no reason, it waits a turn."""
    unit = arrival.units[0]
    if is_replacement(arrival):
        text = f"There is no room for {unit.id}, so the replacement is forfeit, and it stays in the dead pile."
        return Reason("6.2", text, caveat=classic_doubt(position))
    return pusan_is_lost(position, unit) if arrival.by == "pusan" else None


def raise_guerrillas(position: Pos) -> Pos:
    waiting = ids(unit for arrival in position.state.schedule for unit in arrival.units)
    taken = {*position.units, *waiting}
    free = (f"G{n}" for n in count(1) if f"G{n}" not in taken)
    # The usual hex is on a road, well behind the UN's lines.
    behind = sorted(position.board.links("road")) or sorted(position.board.terrain)
    hex_ = behind[(len(behind) // 2 + 7 * position.turn) % len(behind)]
    number = min(cell(position, "turn-track", str(position.turn), "guerrillas").value, _MOST_GUERRILLAS)
    bands = tuple(
        Unit(
            id=next(free), side=COMMUNIST, nation="NKPA", type="guerrilla", cf=0, ma=guerrilla_pace(position), hex=hex_
        )
        for _ in range(number)
    )
    return scheduled(position, Arrival(turn=position.turn, units=bands)) if bands else position


def judge_placing(position: Pos, by: Way, unit: Unit, hex_: Hex) -> Iterable[Reason]:
    allowed = entries(position, by, unit)
    where = allowed.reasons[0]
    if hex_ not in allowed.value:
        if by == "sea" and hex_ in un_harbours(position):
            yield from port_faults(position, hex_, [unit])
        yield fault(where.rule, f"{where.text} It cannot use {called(position, hex_)}.", [hex_])
        return
    yield Reason(where.rule, f"{unit.id} is placed in {called(position, hex_)}.", (hex_,))
    yield from crowding(position, hex_, [unit])
    if hex_ in zone(position, enemy_of(unit.side)):
        yield Reason("6.1", "A new unit may be placed in an enemy zone.", (hex_,), caveat=classic_doubt(position))
