"""Drafting, fielding and removing conscripts."""

from collections.abc import Iterable

from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, verdict
from tutor.engine.words import counted
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, names
from tutor.games.yalu.model.state import Arrival, Pos
from tutor.games.yalu.play.menu import button, told
from tutor.games.yalu.rules import conscripts, reinforcements
from tutor.games.yalu.rules.conscripts import COUNTER_MIX, ceiling, fielded, judge_removal, levy, strays


def draft(position: Pos) -> Steps[Pos]:
    called, spare = levy(position), max(COUNTER_MIX - len(fielded(position)) - position.state.conscripts, 0)
    short = Reason(
        "17.1", f"Only {counted(spare, 'conscript counter')} of {COUNTER_MIX} can be spared.", caveat="stand-in"
    )
    position = position.with_state(conscripts=position.state.conscripts + min(called.value, spare))
    return (yield from told(position, *called.reasons * bool(called.value), *[short] * (called.value > spare)))


def remove_strays(position: Pos) -> Steps[Pos]:
    if gone := strays(position):
        text = f"Left without a regular unit, and so off the map: {names(gone)}."
        return (yield from told(position.without(ids(gone)), Reason("17.5", text)))
    return position


def remove_excess(position: Pos) -> Steps[Pos]:
    while len(present := ids(fielded(position))) > ceiling(position).value:
        prompt = "There are more conscripts than the Communists' cities allow. Pick one to remove."
        pick = yield Choice(position, UN, prompt, (_removal(position, present),), "17.4")
        position = position.without(pick.units)
    return position


def _removal(position: Pos, present: tuple[str, ...]) -> Offer:

    return Offer(
        verb="remove",
        label="Remove",
        group="one",
        units=present,
        check=lambda pick: verdict(judge_removal(position, position.units[pick.units[0]])),
        candidates=lambda: (Pick("remove", (id_,)) for id_ in present),
    )


def field_conscript(position: Pos) -> Steps[Pos]:
    hosts = conscripts.hosts(position)
    offers = (button("default", "Field a conscript"), button("done", "Keep them in the box"))
    if (
        not hosts
        or (yield Choice(position, COMMUNIST, conscripts.intake(position).reasons[0].text, offers, "17.3")).verb
        == "done"
    ):
        return position.with_state(claims=tuple(claim for claim in position.state.claims if claim != "conscript"))
    arrival = Arrival(by="conscript", units=(conscripts.recruit(position, max(hosts, key=lambda h: (h[2:], h))),))
    return reinforcements.scheduled(position.with_state(conscripts=max(position.state.conscripts - 1, 0)), arrival)


def spend_conscripts(position: Pos, firers: Iterable[Unit]) -> Steps[Pos]:
    if used := [unit for unit in firers if unit.is_conscript]:
        text = f"Conscripts fire only once, and then leave the map: {names(used)}."
        return (yield from told(position.without(ids(used)), Reason("17.6", text)))
    return position
