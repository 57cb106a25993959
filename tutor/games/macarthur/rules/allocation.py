"""Bataan: the Japanese share their army among the five zones in secret, before the Allies set up."""

from tutor.engine.position import Side, ids
from tutor.games.macarthur.model.counters import BLUE, RED, Size
from tutor.games.macarthur.model.state import Pos, Reserve
from tutor.games.macarthur.model.towns import ZONES, zone_of
from tutor.games.macarthur.rules.landings import landing_areas
from tutor.games.macarthur.rules.reserves import added, waiting

RULE = "bataan.setup"


def is_secret(position: Pos) -> bool:
    return position.state.campaign == "bataan" and position.phase in ("allocation", "blue-set-up")


def view(position: Pos, side: Side) -> Pos:
    """Red allocates before any Blue unit is placed. Until its own set-up is done, Blue knows only Red's total."""
    if side == RED and position.phase == "allocation":
        return position.without(ids(position.of(BLUE)))
    if side == RED or not is_secret(position) or not (army := waiting(position, RED)).total:
        return position
    pools = (*(pool for pool in position.state.reserves if pool.side != RED), Reserve(RED, *army))
    return position if pools == position.state.reserves else position.with_state(reserves=pools)


def zones(position: Pos) -> list[int]:
    return sorted({zone_of(position, area) for area in landing_areas(position)} - {0})


def in_words(position: Pos) -> str:
    shares = (f"{force} off {name}" for zone, name in ZONES.items() if (force := waiting(position, RED, zone)).total)
    return "; ".join(shares) or "no units off any zone"


def shared_out(position: Pos, size: Size, zone: int, more: int) -> Pos:
    return added(added(position, RED, size, more, zone), RED, size, -more)
