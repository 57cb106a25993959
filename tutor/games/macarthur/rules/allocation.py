"""Bataan: the Japanese share their army among the five zones in secret, before the Allies set up."""

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.ruling import Reason, fault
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
    forces = {name: waiting(position, RED, zone) for zone, name in ZONES.items()}
    shares = (f"{force} off {name}" for name, force in forces.items() if force.total)
    return "; ".join(shares) or "no units off any zone"


def shared_out(position: Pos, size: Size, zone: int, more: int) -> Pos:
    return added(added(position, RED, size, more, zone), RED, size, -more)


def judge_share(position: Pos, size: Size, place: Hex, share: int) -> Reason:
    zone = zone_of(position, place)
    if place in position.board.place("bataan"):
        return fault(RULE, f"{place} belongs to Bataan, which may be given no units.", [place])
    if zone not in zones(position):
        return fault(RULE, f"{place} is in no zone: click a landing area.", [place])
    most = getattr(waiting(position, RED, 0), size) + getattr(waiting(position, RED, zone), size)
    if share > most:
        return fault(RULE, f"Only {most} {size.title()} can go there. Lower another zone's share first.")
    return Reason(RULE, f"{ZONES[zone]} is to have {share} {size.title()}.")
