"""OCS 14.9, in outline: flying cargo."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.rules import part
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import choosing, with_tokens
from tutor.games.forgotten_war.play.series.flights import fly
from tutor.games.forgotten_war.rules.series.air import own_bases, ready_planes
from tutor.games.forgotten_war.rules.series.airlift import (
    deliver,
    judge_airlift,
    lift,
    loads_for_home,
    planes_and_freight,
)
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.kit.actions import pick_action
from tutor.kit.menu import Action, told

MOST_TOKENS, TOKENS_LABEL = 16, "Tokens (0 for a full load)"


@part
def homeward(position: Pos, planes: Sequence[Unit], target: Hex) -> Steps[Pos]:
    """The flight back, once these planes have unloaded."""
    yield from ()
    return position


def _airlift(position: Pos, picked: Sequence[Unit], target: Hex, tokens: int) -> Steps[Pos]:
    planes, load = planes_and_freight(position, picked, target, tokens)
    position, through = yield from fly(position, ids(planes), "transport", target)
    if lift(position, position.named(through), target) < load.size:
        text = "Too few planes get through, so the load stays where it was."
        return (yield from told(position, says("14.9", text, caveat="our reading")))
    position = deliver(position, load, target)
    return (yield from homeward(position, position.named(through), target)) if through else position


def airlift_action(position: Pos) -> Action:
    side = acting(position)
    planes = [plane for plane in ready_planes(position, side, "transport") if plane.role == "transport"]
    bases, homes = own_bases(position) if planes else [], {plane.box or plane.hex for plane in planes}
    cargo = [u for u in position.of(side) if (u.box or u.hex) in homes and (u.is_dump or u.is_combat)] if bases else []
    flights: list[tuple[Unit, ...]] = [(p, u) for p in planes for u in cargo if (p.box or p.hex) == (u.box or u.hex)]
    flights += [(plane,) for plane in planes if bases and loads_for_home(position)]

    def candidates() -> Iterator[Pick]:
        return (Pick("airlift", ids(flight), (h,)) for flight in flights for h in bases if h != flight[0].hex)

    how = "Click transport planes, their cargo and a friendly air base, then the button."
    able = [*planes, *cargo] if flights else ()
    action = pick_action(position, "airlift", "Airlift", how, able, with_tokens(judge_airlift), with_tokens(_airlift))
    return replace(
        action, shape="hex", most=MOST_TOKENS, number_label=TOKENS_LABEL, guide=choosing(bases), candidates=candidates
    )
