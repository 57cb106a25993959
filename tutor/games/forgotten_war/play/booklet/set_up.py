"""5.0 The choices that a scenario leaves to its players."""

from collections.abc import Iterator

from tutor.engine.deeds import Deed, carry_out
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault, verdict
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.booklet.calendar import spoken
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import enemy_of
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import button
from tutor.games.forgotten_war.rules.booklet.set_up import (
    adjusted,
    dump_beside,
    freedom_of,
    judge_start,
    start_hexes,
    start_in,
    start_loaded,
)


def _set_up_offers(position: Pos, side: str) -> Iterator[Offer]:
    if free := [unit for unit in position.of(side) if freedom_of(position, unit)]:
        yield Offer(
            verb="set-up",
            label="Set up elsewhere",
            how="Pick one of the counters that the scenario leaves to you, then its hex.",
            units=ids(free),
            group="one",
            shape="hex",
            check=lambda pick: verdict(
                judge_start(position, position.units[pick.units[0]], pick.hexes[0], pick.number, side)
            ),
            candidates=lambda: (Pick("set-up", (u.id,), (h,)) for u in free for h in start_hexes(position, u)[:2]),
            guide=lambda pick: tinted(
                h for u in position.named(pick.units) if not u.is_ship for h in start_hexes(position, u)
            ),
            most=max(unit.tokens if unit.is_dump else unit.points - 1 for unit in free),
            number_label="Tokens or points (0 for all)",
        )
    if empty := ids(u for u in position.of(side) if u.is_transport and u.sp < u.points and dump_beside(position, u)):
        refusal = fault(position.state.scenario, "Only transport with room, set up with supply, can start loaded.")
        yield Offer(
            verb="fill",
            label="Start loaded",
            how="Pick trucks, wagons or porters that share a hex with supply.",
            units=empty,
            group="one",
            check=lambda pick: verdict([] if pick.units[0] in empty else [refusal]),
            candidates=lambda: (Pick("fill", (id_,)) for id_ in empty),
        )


@part
def further_set_up_actions(position: Pos, side: str) -> tuple[Deed, ...]:
    return ()


def set_up(position: Pos) -> Steps[Pos]:
    """One step of setting up."""
    position, first = adjusted(position), terms(position).sets_up_first
    side = enemy_of(first) if first in position.state.ready else first
    extras = further_set_up_actions(position, side)
    if offers := (*_set_up_offers(position, side), *(extra.offer for extra in extras)):
        prompt = "The scenario leaves you a few choices in setting up. Change them, or keep ours."
        pick = yield Choice(
            position, side, prompt, (*offers, button("default", "Keep this set-up")), position.state.scenario
        )
        if pick.verb != "default":
            if extra := next((extra for extra in extras if extra.offer.verb == pick.verb), None):
                return (yield from carry_out([extra], pick))
            return (
                start_in(position, position.units[pick.units[0]], pick.hexes[0], pick.number)
                if pick.verb == "set-up"
                else start_loaded(position, pick.units[0])
            )
    if side == first:
        return position.with_state(ready=(side,))
    position = position.with_state(setting_up=False, ready=(), free_to_set_up={}, base_levels={})
    text = f"Both sides are set up. Play runs until {spoken(terms(position).last)}."
    yield Note(position, (Reason(position.state.scenario, text),))
    return position
