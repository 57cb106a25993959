"""2.2, 2.10 and 3.2: supply sources."""

from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.position import remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.booklet.geography import in_china, lacks_map_a, printed_hexes, titled
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.ports import all_ports, port_capacity
from tutor.games.forgotten_war.rules.series.railways import rail_net
from tutor.games.forgotten_war.rules.series.sources import supply_sources

YALU = ("A02.07", "A07.12", "A23.20", "A31.28")
HOERYONG = "A62.35"
NK_SUBSTITUTES = ("B17.27", "B34.33")
CHINESE_SUBSTITUTES = ("B16.34", "B19.34", "B24.34")
SOURCE_PORT_SP = 1
"""The least capacity that makes a UN port a supply source."""


def _held(position: Pos, side: str, hexes: Iterable[Hex], rule: str, why: str) -> dict[Hex, Reason]:
    ours = (h for h in sorted(hexes) if controller(position, h) == side)
    return {h: Reason(rule, f"{titled(position, h)} {why}.", (h,)) for h in ours}


@part
def joined_by_rail(position: Pos, side: str, town: str, others: Iterable[Hex]) -> list[Hex]:
    """The hexes of a capital that usable rail lines join to another source."""
    hexes = [h for h in position.board.place(town) if controller(position, h) == side]
    net = rail_net(position, side, tuple(others)).costs if hexes else {}
    return hexes if any(h in net for h in hexes) else []


@part
def is_source_port(position: Pos, hex_: Hex) -> bool:
    return port_capacity(position, hex_, UN, trace=True).value >= SOURCE_PORT_SP


def _own_sources(position: Pos, side: str) -> dict[Hex, Reason]:
    """Those that the scenario names in place of the usual ones."""
    hexes = printed_hexes(position, terms(position).sources.get(side, ()))
    return _held(position, side, hexes, position.state.scenario, f"is a {side} supply source in this scenario")


def _communist(position: Pos) -> dict[Hex, Reason]:
    if printed_hexes(position, terms(position).sources.get(COMMUNIST, ())):
        return _own_sources(position, COMMUNIST)
    if lacks_map_a(position):
        why = "stands in for the sources on map A"
        return _held(position, COMMUNIST, NK_SUBSTITUTES + CHINESE_SUBSTITUTES, "2.10", why)
    hexes = (*printed_hexes(position, (*YALU, HOERYONG)), *position.board.place("communist-source"))
    found = _held(position, COMMUNIST, hexes, "2.2", "is a Communist supply source")
    capital = joined_by_rail(position, COMMUNIST, "pyongyang", found)
    return _held(position, COMMUNIST, capital, "2.2", "is a source while rail joins it to another") | found


def _un(position: Pos) -> dict[Hex, Reason]:
    own = printed_hexes(position, terms(position).sources.get(UN, ()))
    harbours = position.marked("lst-port") if own else all_ports(position)
    working = [h for h in harbours if controller(position, h) == UN and is_source_port(position, h)]
    found = _held(position, UN, working, "3.2", f"is a UN port of {SOURCE_PORT_SP} SP or more, and so a supply source")
    if own:
        return _own_sources(position, UN) | found
    found |= _held(position, UN, position.board.place("un-source"), "3.2", "is a UN supply source")
    if terms(position).seoul_supplies:
        return (
            _held(position, UN, position.board.place("seoul"), position.state.scenario, "is a UN source here") | found
        )
    capital = joined_by_rail(position, UN, "seoul", found)
    return _held(position, UN, capital, "3.2", "is a source while rail joins it to another") | found


@remembered
def sources_of(position: Pos, side: str) -> dict[Hex, Reason]:
    return _un(position) if side == UN else _communist(position)


def chinese_sources(position: Pos) -> list[Hex]:
    """Those in China, or those that stand in for them."""
    hexes = sorted(supply_sources(position, COMMUNIST))
    if printed_hexes(position, terms(position).sources.get(COMMUNIST, ())):
        return hexes
    return [h for h in hexes if (h in CHINESE_SUBSTITUTES if lacks_map_a(position) else in_china(position, h))]


def korean_sources(position: Pos) -> list[Hex]:
    """Where North Korean units may arrive."""
    substitutes = lacks_map_a(position) and COMMUNIST not in terms(position).sources
    return [h for h in sorted(supply_sources(position, COMMUNIST)) if not substitutes or h in NK_SUBSTITUTES]
