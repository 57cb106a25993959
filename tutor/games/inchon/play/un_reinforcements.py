"""Rules 7.3-7.5 and 14.6D in play: the UN brings on its reinforcements."""

from dataclasses import replace

from tutor.engine.position import ids
from tutor.engine.procedure import Note, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.model.landmarks import place_name
from tutor.games.inchon.model.schedule import placed, units_of, waiting
from tutor.games.inchon.model.state import Arrival, Pos
from tutor.games.inchon.play.entering import PICK_A_HEX, enter
from tutor.games.inchon.rules.stacking import overstacked, roomiest
from tutor.games.inchon.rules.un_reinforcements import (
    due_at_inchon,
    is_due_at_inchon,
    judge_un_entry,
    judge_waiting,
    left_offshore,
    open_port,
    un_entry_hexes,
)
from tutor.kit.actions import button, hex_action
from tutor.kit.menu import ask, told


def _through_inchon(position: Pos) -> Steps[Pos]:
    groups, port = waiting(position, "inchon"), open_port(position)
    if not groups or not position.state.inchon_taken:
        return position
    if not port:
        position = position.with_state(delay=position.state.delay + 1)
        text = "The NKPA holds Inchon again, so everything due there slips a turn."
        yield Note(position, (Reason("7.3C", text, tuple(position.board.place("inchon"))),), pause=True)
        return position
    due = [group for group in groups if is_due_at_inchon(position, group)]
    if not due:
        return position
    late = left_offshore(position)
    landing = [replace(unit, hex=port) for unit in units_of(due) if unit.id not in late]
    names, reasons = ids(landing), [why for group in due for why in due_at_inchon(position, group).reasons]
    if landing:
        position = yield from enter(position, landing, port)
        reasons.append(Reason("7.2B", f"Landed at Inchon, with no MP spent: {listed(names)}.", (port,)))
    if overstacked(position).count(port):
        reasons.append(Reason("8.4", f"{port} may stay overstacked until the end of the Movement Phase.", (port,)))
    if late:
        position = position.with_state(delay=position.state.delay + 1)
        text = f"No move could make room for {listed(late)}. They wait a turn, and so does every later arrival."
        reasons.append(Reason("7.3B", text, (port,), caveat="our reading"))
    rockets = ids(unit for unit in position.of(UN) if unit.type == "lsmr")
    if rockets and any(group.after == 1 and unit.id in names for group in due for unit in group.units):
        position = position.without(rockets)
        reasons.append(Reason("7.9", f"As the first +1 units land, the rocket ships leave: {listed(rockets)}."))
    return (yield from told(position, *dict.fromkeys(reasons), pause=True))


def _by_choice(position: Pos, arrival: Arrival) -> Steps[Pos]:
    if not (hexes := un_entry_hexes(position, arrival)):
        return position
    usual = roomiest(position, arrival.units, hexes)
    rule = {"sea": "7.5", "airfield": "7.4"}.get(arrival.by, "14.6D")
    label = f"Bring on in {place_name(position, usual)}"
    menu = (
        hex_action(position, "enter", "Bring on", PICK_A_HEX, hexes, lambda p, h: judge_un_entry(p, arrival, h)),
        button("default", label, reasons=judge_un_entry(position, arrival, usual)),
        button("hold", "Not this turn", reasons=[judge_waiting(position, arrival)], when=arrival.by != "sea"),
    )
    prompt = f"{arrival.name} {'arrives' if arrival.by == 'sea' else 'can come on'}. Choose the hex."
    pick = yield from ask(position, UN, prompt, rule, menu)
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
