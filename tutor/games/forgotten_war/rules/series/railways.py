"""OCS 13.3: the railways, for trace and for cargo."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, cast

from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.rules import part
from tutor.engine.search import Tree, explore
from tutor.games.forgotten_war.model.counters import enemy_of
from tutor.games.forgotten_war.model.map import PORTS
from tutor.games.forgotten_war.model.state import Pos, combat_units, held_by
from tutor.games.forgotten_war.rules.series.control import closed, controller
from tutor.games.forgotten_war.rules.series.headquarters import engineer_fault
from tutor.games.forgotten_war.rules.series.sources import open_sources
from tutor.games.forgotten_war.rules.series.zones import enemy_zone, unnegated

_MOST_KEPT = 64


@part
def rail_cuts(position: Pos, side: Side) -> frozenset[Hex]:
    """Further hexes that trains, but not trace, must avoid."""
    return frozenset()


class Railways(NamedTuple):
    every: Mapping[Hex, tuple[tuple[Hex, int], ...]]
    multi: Mapping[Hex, tuple[tuple[Hex, int], ...]]
    towns: frozenset[Hex]
    """Rail hexes with a village, city or port."""


def railways(position: Pos) -> Railways:
    if "rail" not in position.tables:
        board = position.board
        single, multi = board.links("rail"), board.links("multi-track")
        hexes = {*single, *multi}
        position.tables["rail"] = Railways(
            {h: tuple((n, 1) for n in sorted({*single.get(h, ()), *multi.get(h, ())})) for h in hexes},
            {h: tuple((n, 1) for n in sorted(multi.get(h, ()))) for h in hexes},
            frozenset(h for kind in ("village", "minor-city", *PORTS) for h in board.place(kind) if h in hexes),
        )
    return cast(Railways, position.tables["rail"])


@part
@remembered
def cuts(position: Pos, side: Side, cargo: bool) -> frozenset[Hex]:
    """The rail hexes that a side cannot use."""
    net = railways(position)
    zones = enemy_zone(position, side) | rail_cuts(position, side) if cargo else unnegated(position, side, ())
    blocked = {h for h in zones | held_by(position, enemy_of(side)) if h in net.every}
    blocked |= closed(position, side).intersection(net.every)
    return frozenset(blocked | {h for h in net.towns if controller(position, h) != side})


def rail_net(position: Pos, side: Side, starts: Iterable[Hex], cargo: bool = False) -> Tree:
    """All that usable rails join to the starts."""
    net, barred = railways(position).every, cuts(position, side, cargo)
    key = tuple(sorted(h for h in starts if h in net and h not in barred)), barred
    kept: dict[object, Tree] = position.tables.setdefault("rail-nets", {})
    if key not in kept:
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        kept[key] = explore(net, key[0], barred=barred)
    return kept[key]


@part
@remembered
def detrainable(position: Pos, side: Side) -> frozenset[Hex]:
    net = rail_net(position, side, open_sources(position, side)).costs
    hqs = (u.hex for u in combat_units(position, side) if u.is_hq and not engineer_fault(position, u))
    return frozenset(h for h in (*railways(position).towns, *hqs, *position.marked("lst-port")) if h in net)
