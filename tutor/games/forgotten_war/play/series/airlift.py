"""OCS 14.9, in outline: flying cargo."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Steps
from tutor.engine.rules import part
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import choosing, offered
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

MOST_TOKENS, TOKENS_LABEL = 16, "Tokens (0 for a full load)"


@part
def homeward(position: Pos, planes: Sequence[Unit], target: Hex) -> Steps[Pos]:
    """The flight back, once these planes have unloaded."""
    yield from ()
    return position


def _airlift(position: Pos, pick: Pick) -> Steps[Pos]:
    target = pick.hexes[0]
    planes, load = planes_and_freight(position, position.named(pick.units), target, pick.number)
    position, through = yield from fly(position, ids(planes), "transport", target)
    if lift(position, position.named(through), target) < load.size:
        text = "Too few planes get through, so the load stays where it was."
        yield Note(position, (says("14.9", text, caveat="our reading"),))
        return position
    position = deliver(position, load, target)
    return (yield from homeward(position, position.named(through), target)) if through else position


def airlift_actions(position: Pos) -> tuple[Deed, ...]:
    side = acting(position)
    planes = [plane for plane in ready_planes(position, side, "transport") if plane.role == "transport"]
    bases, homes = own_bases(position) if planes else [], {plane.box or plane.hex for plane in planes}
    cargo = [u for u in position.of(side) if (u.box or u.hex) in homes and (u.is_dump or u.is_combat)] if bases else []
    flights: list[tuple[Unit, ...]] = [(p, u) for p in planes for u in cargo if (p.box or p.hex) == (u.box or u.hex)]
    flights += [(plane,) for plane in planes if bases and loads_for_home(position)]
    return offered(
        position,
        "airlift",
        "Airlift",
        "Click transport planes, their cargo and a friendly air base, then the button.",
        [*planes, *cargo] if flights else (),
        lambda pick: judge_airlift(position, position.named(pick.units), pick.hexes[0], pick.number),
        partial(_airlift, position),
        group="any",
        shape="hex",
        most=MOST_TOKENS,
        number_label=TOKENS_LABEL,
        guide=choosing(bases),
        candidates=lambda: (Pick("airlift", ids(f), (h,)) for f in flights for h in bases if h != f[0].hex),
    )
