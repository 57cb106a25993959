"""Rules 7.3-7.5, 7.9 and 7.10: UN reinforcements, and battalions that come back after a repulse (14.6D)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import counted, listed
from tutor.games.inchon import stacking
from tutor.games.inchon.components import UN, Arrival, Pos, Unit, ground_units
from tutor.games.inchon.control import controller
from tutor.games.inchon.landmarks import hexes_from, titled
from tutor.games.inchon.reach import reach
from tutor.games.inchon.schedule import button, enter, hex_offer, placed, roomiest, units_of, waiting
from tutor.games.inchon.ships import aground
from tutor.games.inchon.supply import AIRFIELDS
from tutor.games.inchon.terrain import is_coast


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


@part
def grounded(position: Pos) -> Reason | None:
    """Why the 187th cannot come in this turn, by any means."""
    return fault("7.10.1", "The 187th cannot come before turn 2.") if position.turn < 2 else None


def _settle(position: Pos, unit: Unit, spots: dict[Hex, list[Unit]], tried: set[Hex]) -> bool:
    """Finds the unit a hex to end its move in, sending friends on from there if need be."""
    ends = [h for h in (unit.hex, *reach(position, unit)) if h not in tried]
    for hex_ in ends:
        if stacking.battalions(position, [*spots.get(hex_, ()), unit]) <= stacking.LIMIT:
            spots[hex_] = [*spots.get(hex_, ()), unit]
            return True
    for hex_ in (h for h in ends if h not in tried):
        tried.add(hex_)
        trial = {**spots, hex_: [*spots[hex_], unit]}
        for friend in spots[hex_]:
            if _settle(position, friend, trial, tried):
                trial[hex_].remove(friend)
                if stacking.battalions(position, trial[hex_]) <= stacking.LIMIT:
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


def _through_inchon(position: Pos) -> Steps[Pos]:
    groups, port = waiting(position, "inchon"), open_port(position)
    if not groups or not position.state.inchon_taken:
        return position
    if not port:
        position = position.with_state(delay=position.state.delay + 1)
        text = "The NKPA holds Inchon again, so everything due there slips a turn."
        yield Note(position, (Reason("7.3C", text, tuple(position.board.place("inchon"))),), pause=True)
        return position
    due = [group for group in groups if (turn := due_at_inchon(position, group).value) and turn <= position.turn]
    if not due:
        return position
    landing = able_to_disperse(position, units_of(due), port)
    names, reasons = ids(landing), [why for group in due for why in due_at_inchon(position, group).reasons]
    if landing:
        position = yield from enter(position, landing, port)
        reasons.append(Reason("7.2B", f"Landed at Inchon, with no MP spent: {listed(names)}.", (port,)))
    if stacking.overstacked(position).count(port):
        reasons.append(Reason("8.4", f"{port} may stay overstacked until the end of the Movement Phase.", (port,)))
    if late := [unit.id for unit in units_of(due) if unit.id not in names]:
        position = position.with_state(delay=position.state.delay + 1)
        text = f"No move could make room for {listed(late)}. They wait a turn, and so does every later arrival."
        reasons.append(Reason("7.3B", text, (port,), caveat="our reading"))
    rockets = ids(unit for unit in position.of(UN) if unit.type == "lsmr")
    if rockets and any(group.after == 1 and unit.id in names for group in due for unit in group.units):
        position = position.without(rockets)
        reasons.append(Reason("7.9", f"As the first +1 units land, the rocket ships leave: {listed(rockets)}."))
    yield Note(position, tuple(dict.fromkeys(reasons)), pause=True)
    return position


def judge_entry(position: Pos, arrival: Arrival, hex_: Hex) -> Iterable[Reason]:
    """May a group that picks its own hex come on here?"""
    ours, where = controller(position, hex_) == UN, titled(position, hex_)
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


def entry_hexes(position: Pos, arrival: Arrival) -> list[Hex]:
    """The handiest first."""
    hexes = position.board.terrain if arrival.by == "sea" else position.control
    legal = [h for h in hexes if not any(reason.fault for reason in judge_entry(position, arrival, h))]
    if arrival.by == "sea":
        return sorted(legal, key=lambda h: (position.board.distance(h, arrival.units[0].hex), h))
    return sorted(legal, key=lambda h: (hexes_from(position, h, "capitol"), h))


@part
def judge_waiting(position: Pos, arrival: Arrival) -> Reason:
    """May the 187th, or a repulsed battalion, pass up a chance to come on?"""
    rule = "7.4" if arrival.by == "airfield" else "14.6D"
    return Reason(rule, f"{arrival.name} waits for a later turn.", caveat="our reading")


def _by_choice(position: Pos, arrival: Arrival) -> Steps[Pos]:
    if not (hexes := entry_hexes(position, arrival)):
        return position
    usual = roomiest(position, arrival.units, hexes)
    rule = {"sea": "7.5", "airfield": "7.4"}.get(arrival.by, "14.6D")
    offers = [
        hex_offer("enter", "Bring on", hexes, lambda h: judge_entry(position, arrival, h)),
        button("default", f"Bring on in {titled(position, usual)}", *judge_entry(position, arrival, usual)),
    ]
    if arrival.by != "sea":
        offers.append(button("hold", "Not this turn", judge_waiting(position, arrival)))
    prompt = f"{arrival.name} {'arrives' if arrival.by == 'sea' else 'can come on'}. Choose the hex."
    pick = yield Choice(position, UN, prompt, tuple(offers), rule)
    if pick.verb == "hold":
        return position
    hex_ = pick.hexes[0] if pick.verb == "enter" else usual
    if arrival.by == "sea":
        position = placed(position, (replace(unit, hex=hex_) for unit in arrival.units))
        yield Note(position, (Reason("7.10.1", f"{arrival.name} keeps to the calendar, not to Inchon's capture."),))
        return position
    return (yield from enter(position, arrival.units, hex_))


def un_reinforcements(position: Pos) -> Steps[Pos]:
    position = yield from _through_inchon(position)
    for arrival in waiting(position, "sea", "airfield", "repulsed"):
        if arrival.turn <= position.turn:
            position = yield from _by_choice(position, arrival)
    return position
