"""New Guinea: whose beaches are whose, the storm, and the air strips."""

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import listed
from tutor.games.macarthur.model.counters import BLUE, RED
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison, held_by, towns_next_to, zone_of

RULE = "new-guinea.reserves"
STORM_SINKS = (1, 2)


@part
def closed_beach(position: Pos, side: Side, area: Hex, town: Hex) -> Reason | None:
    if side == BLUE and zone_of(position, area) == 1:
        return fault(RULE, f"{area} is in Zone I, where the Allies may never land.", [area])
    if side == RED and town.casefold() == "port moresby":
        return fault(RULE, f"The Japanese may never land at {town}.", [area])
    return None


@part
def storm_sinks(position: Pos, area: Hex) -> tuple[int, ...]:
    """The rolls that destroy a unit on its way to this landing area."""
    return STORM_SINKS if position.state.campaign == "new-guinea" and zone_of(position, area) == 2 else ()


@part
def closed_strip(position: Pos, town: Hex) -> Reason | None:
    if position.state.arrivals.get(town):
        return fault(RULE, f"{town} has had its one drop for this turn.", [town])
    if town in held_by(position, RED):
        return fault(RULE, f"The Japanese occupy the air strip at {town}.", [town], ids(garrison(position, town)))
    near = [other for other in towns_next_to(position, town) if other in held_by(position, RED)]
    if near and town not in held_by(position, BLUE):
        return fault(RULE, f"No Allied unit holds {town}, and the Japanese are next to it in {listed(near)}.", near)
    return None
