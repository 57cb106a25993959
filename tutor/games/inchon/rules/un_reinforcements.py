"""Rules 7.3-7.5, 7.9 and 7.10: UN reinforcements, and battalions that come back after a repulse (14.6D)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import counted
from tutor.games.inchon.model.counters import UN, Unit
from tutor.games.inchon.model.landmarks import AIRFIELDS, hexes_from, place_name
from tutor.games.inchon.model.occupancy import aground
from tutor.games.inchon.model.schedule import units_of, waiting
from tutor.games.inchon.model.state import Arrival, Pos, ground_units
from tutor.games.inchon.model.terrain import is_coast
from tutor.games.inchon.rules.control import controller
from tutor.games.inchon.rules.reach import reach
from tutor.games.inchon.rules.stacking import battalions, stacking_limit

FIRST_187TH_TURN = 2


def open_port(position: Pos) -> Hex | None:
    return next((h for h in sorted(position.board.place("inchon")) if controller(position, h) == UN), None)


@part
def due_at_inchon(position: Pos, arrival: Arrival) -> Ruling[int | None]:
    """The turn that a group lands, unless something more delays it."""
    taken, delay = position.state.inchon_taken, position.state.delay
    if not taken:
        return Ruling(None, (Reason("7.3A", f"{arrival.name} is marked +{arrival.after}; Inchon is not yet taken."),))
    turn = taken + arrival.after + delay
    text = f"Inchon fell on turn {taken}, so a +{arrival.after} counter is due on turn {taken + arrival.after}."
    reasons = [Reason("7.3A", text), Reason("7.10.2", f"{arrival.name} is on the schedule at +{arrival.after}.")]
    if delay:
        reasons.append(Reason("7.3B", f"Everything due at Inchon runs {counted(delay, 'turn')} late: turn {turn}."))
    if not open_port(position):
        return Ruling(None, (*reasons, Reason("7.3C", "The NKPA holds Inchon again, so the count has stopped.")))
    return Ruling(turn, tuple(reasons))


def is_due_at_inchon(position: Pos, arrival: Arrival) -> bool:
    turn = due_at_inchon(position, arrival).value
    return turn is not None and turn <= position.turn


@part
def grounded(position: Pos) -> Reason | None:
    """Why the 187th cannot come in this turn, by any means."""
    if position.turn < FIRST_187TH_TURN:
        return fault("7.10.1", f"The 187th cannot come before turn {FIRST_187TH_TURN}.")
    return None


def _settle(position: Pos, unit: Unit, spots: dict[Hex, list[Unit]], tried: set[Hex]) -> bool:
    """Finds the unit a hex to end its move in, sending friends on from there if need be."""
    ends = [h for h in (unit.hex, *reach(position, unit)) if h not in tried]
    for hex_ in ends:
        if battalions(position, [*spots.get(hex_, ()), unit]) <= stacking_limit(position):
            spots[hex_] = [*spots.get(hex_, ()), unit]
            return True
    for hex_ in (h for h in ends if h not in tried):
        tried.add(hex_)
        trial = {**spots, hex_: [*spots[hex_], unit]}
        for friend in spots[hex_]:
            if _settle(position, friend, trial, tried):
                trial[hex_].remove(friend)
                if battalions(position, trial[hex_]) <= stacking_limit(position):
                    spots.update(trial)
                    return True
    return False


@part
def able_to_disperse(position: Pos, units: Sequence[Unit], port: Hex) -> tuple[Unit, ...]:
    """The arrivals, in order, for whom the coming Movement Phase can find legal room (7.3B)."""
    landed = [replace(unit, hex=port) for unit in units]
    table, spots = position.with_units(landed), dict[Hex, list[Unit]]()
    for unit in ground_units(position, UN):
        spots[unit.hex] = [*spots.get(unit.hex, ()), unit]
    return tuple(unit for unit in landed if _settle(table, unit, spots, set()))


def left_offshore(position: Pos) -> tuple[str, ...]:
    """Of those due at Inchon now, the units that no move could make room for (7.3B)."""
    port = open_port(position)
    due = units_of(group for group in waiting(position, "inchon") if is_due_at_inchon(position, group))
    landing = ids(able_to_disperse(position, due, port)) if port and due else ()
    return ids(unit for unit in due if unit.id not in landing)


def judge_un_entry(position: Pos, arrival: Arrival, hex_: Hex) -> Iterable[Reason]:
    """May a group that picks its own hex come on here?"""
    ours, where = controller(position, hex_) == UN, place_name(position, hex_)
    if arrival.by == "sea":
        yield aground(position, arrival.units[0], hex_) or Reason(
            "7.5", f"{arrival.name} takes station in {where}, whatever has happened ashore.", (hex_,)
        )
    elif arrival.by == "airfield":
        if ours and any(hex_ in position.board.place(place) for place in AIRFIELDS):
            yield grounded(position) or Reason("7.4", f"{arrival.name} flies in to {where}, all together.", (hex_,))
        else:
            yield fault("7.4", f"{where} is not an airfield that the UN controls.", [hex_])
    elif ours and is_coast(position, hex_):
        yield Reason("14.6D", f"{arrival.name} comes ashore in {where}.", (hex_,))
    else:
        yield fault("14.6D", f"{where} is not a coastal hex that the UN controls.", [hex_])


def un_entry_hexes(position: Pos, arrival: Arrival) -> list[Hex]:
    """The handiest first."""
    hexes = position.board.terrain if arrival.by == "sea" else position.control
    legal = [h for h in hexes if not any(reason.fault for reason in judge_un_entry(position, arrival, h))]
    if arrival.by == "sea":
        return sorted(legal, key=lambda h: (position.board.distance(h, arrival.units[0].hex), h))
    return sorted(legal, key=lambda h: (hexes_from(position, h, "capitol"), h))


@part
def judge_waiting(position: Pos, arrival: Arrival) -> Reason:
    """May the 187th, or a repulsed battalion, pass up a chance to come on?"""
    rule = "7.4" if arrival.by == "airfield" else "14.6D"
    return Reason(rule, f"{arrival.name} waits for a later turn.", caveat="our reading")
