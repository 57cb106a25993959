"""Drafting, fielding and removing conscripts."""

from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import counted
from tutor.games.yalu.model.counters import COMMUNIST, UN, names
from tutor.games.yalu.model.state import Arrival, Pos
from tutor.games.yalu.rules import reinforcements
from tutor.games.yalu.rules.conscripts import (
    COUNTER_MIX,
    ceiling,
    fielded,
    hosts,
    intake,
    judge_removal,
    levy,
    recruit,
    spare_counters,
    strays,
    used_up,
)
from tutor.games.yalu.rules.fire import Fire
from tutor.kit.actions import button, unit_action
from tutor.kit.menu import act, told


def draft(position: Pos) -> Steps[Pos]:
    called, spare = levy(position), spare_counters(position)
    reasons = list(called.reasons) if called.value else []
    if called.value > spare:
        text = f"Only {counted(spare, 'conscript counter')} of {COUNTER_MIX} can be spared."
        reasons.append(Reason("17.1", text, caveat="stand-in"))
    return told(position.with_state(conscripts=position.state.conscripts + min(called.value, spare)), *reasons)


def remove_strays(position: Pos) -> Steps[Pos]:
    if not (gone := strays(position)):
        return told(position)
    text = f"Left without a regular unit, and so off the map: {names(gone)}."
    return told(position.without(ids(gone)), Reason("17.5", text))


def remove_excess(position: Pos) -> Steps[Pos]:
    while len(present := fielded(position)) > ceiling(position).value:
        prompt = "There are more conscripts on the map than the limit allows. Pick one to remove."
        remove = unit_action(position, "remove", "Remove", "", present, judge_removal, lambda p, u: p.without([u.id]))
        position = yield from act(position, UN, prompt, "17.4", remove)
    return position


def field_conscript(position: Pos) -> Steps[Pos]:
    def field() -> Pos:
        arrival = Arrival(by="conscript", units=(recruit(position, max(hosts(position), key=lambda h: (h[2:], h))),))
        return reinforcements.scheduled(position.with_state(conscripts=max(position.state.conscripts - 1, 0)), arrival)

    kept = position.with_state(claims=tuple(claim for claim in position.state.claims if claim != "conscript"))
    if not hosts(position):
        return told(kept)
    menu = button("default", "Field a conscript", field), button("done", "Keep them in the box", lambda: kept)
    return act(position, COMMUNIST, intake(position).reasons[0].text, "17.3", menu)


def spend_conscripts(position: Pos, fire: Fire) -> Steps[Pos]:
    used = used_up(position, fire)
    return told(position.without(ids(used.value)) if used.value else position, *used.reasons)
