"""Rules 7.6-7.8 in play: the NKPA brings on its reinforcements."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed, signed
from tutor.games.inchon.model.charts import FIRST_105TH_TURN
from tutor.games.inchon.model.counters import LAST_TURN, NKPA, Unit
from tutor.games.inchon.model.landmarks import place_name
from tutor.games.inchon.model.schedule import rescheduled, unschedule, waiting
from tutor.games.inchon.model.state import Arrival, Pos
from tutor.games.inchon.play.entering import PICK_A_HEX, enter
from tutor.games.inchon.rules.nkpa_reinforcements import (
    judge_nkpa_entry,
    nkpa_entry_hexes,
    roll_needed,
    suwon_modifier,
    turns_delayed,
    unloaded,
)
from tutor.games.inchon.rules.stacking import roomiest
from tutor.kit.actions import Judgement, button, hex_action
from tutor.kit.menu import ask, told


def _delay(position: Pos, arrival: Arrival, why: Reason) -> Steps[Pos]:
    turn = position.turn + turns_delayed(position)
    reasons = [why, Reason("7.7", f"{arrival.name} is put off to turn {turn}, at the nearest open edge hex.")]
    if turn > LAST_TURN and arrival.by == "roll":
        position = unschedule(position, ids(arrival.units))
        reasons.append(Reason("7.8D", "That is after the last turn, so the regiment is lost."))
    else:
        position = rescheduled(position, arrival, replace(arrival, by="edge", turn=turn, delayed=True))
    return told(position, *dict.fromkeys(reasons), pause=True)


def _where(position: Pos, arrival: Arrival, left: Sequence[Unit], hexes: Sequence[Hex]) -> Steps[Pick]:
    def judge(position: Pos, hex_: Hex) -> Judgement:
        return judge_nkpa_entry(position, arrival, hex_)

    one = hex_action(position, "enter", f"Bring on {left[0].id}", PICK_A_HEX, hexes, judge, when=not arrival.delayed)
    label = f"Bring on all {len(left)} here" if len(left) > 1 else "Bring on 1 here"
    every = hex_action(position, "enter-all", label, PICK_A_HEX, hexes, judge, when=arrival.delayed or len(left) > 1)
    shared = Reason("7.6C", "The NKPA shares them out as it likes.")
    usual = button("default", "As near Seoul as they can", reasons=[shared])
    prompt = f"{arrival.name} arrives: {listed(ids(left))}. Choose where."
    return ask(position, NKPA, prompt, "7.7" if arrival.delayed else "7.6A", one, every, usual)


def _by_edge(position: Pos, arrival: Arrival) -> Steps[Pos]:
    edge, left, hexes = arrival.units[0].hex, list(arrival.units), nkpa_entry_hexes(position, arrival)
    if not hexes:
        blocked = Reason("7.7", f"UN troops or their zones block {edge}.", (edge,))
        return (yield from _delay(position, arrival, blocked))
    usual = [h for h in hexes if h == edge or arrival.delayed or position.board.terrain[h] == "urban"]
    used: list[Hex] = []
    asking = len(hexes) > 1
    while left:
        pick = (yield from _where(position, arrival, left, hexes)) if asking else None
        asking = bool(pick and pick.verb != "default")
        count = len(left) if arrival.delayed or (pick and pick.verb == "enter-all") else 1
        units, left = left[:count], left[count:]
        used.append(pick.hexes[0] if pick and asking else roomiest(position, units, usual))
        position = yield from enter(position, units, used[-1])
        if used[-1] != edge and not arrival.delayed:
            position = unloaded(position, used[-1])
    where = tuple(dict.fromkeys(used))
    reasons = [Reason("7.11", f"{arrival.name} comes on in {listed(where)}: {listed(ids(arrival.units))}.", where)]
    reasons += judge_nkpa_entry(position, arrival, hexes[0]) if len(hexes) == 1 else ()
    if arrival.units[0].reduced:
        reasons.append(Reason("7.2D", "This regiment arrives at reduced strength."))
    return (yield from told(position, *reasons, pause=True))


def _the_105th(position: Pos) -> Steps[Pos]:
    regiments, needed = waiting(position, "roll"), roll_needed(position)
    if not regiments or position.turn < FIRST_105TH_TURN:
        return position
    if needed.value < 1:
        yield Note(position, (*needed.reasons, Reason("7.8B", "No roll can bring the 105th this turn.")), pause=True)
        return position
    yield Note(position, needed.reasons)
    drm = suwon_modifier(position).value
    for regiment in regiments:
        roll = (yield Roll(position, NKPA, f"{regiment.name} comes on {needed.value} or less.", "7.8B")).number
        rolled, suwon = f"{regiment.name} rolls {roll}", regiment.units[0].hex
        if drm:
            rolled += f" {signed(drm)}"
        if roll > needed.value:
            yield Note(position, (Reason("7.8A", f"{rolled} and stays away."),))
        elif not nkpa_entry_hexes(position, regiment):
            blocked = Reason("7.8B", f"{rolled}, but UN troops stand in {place_name(position, suwon)}.", (suwon,))
            position = yield from _delay(position, regiment, blocked)
        else:
            position = yield from enter(position, regiment.units, suwon)
            text = f"{rolled}, so it must enter at {place_name(position, suwon)}."
            yield Note(position, (Reason("7.8B", text, (suwon,)),), pause=True)
    return position


def nkpa_reinforcements(position: Pos) -> Steps[Pos]:
    for arrival in waiting(position, "edge"):
        if arrival.turn <= position.turn:
            position = yield from _by_edge(position, arrival)
    return (yield from _the_105th(position))
