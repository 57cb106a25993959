"""OCS 13.3: the railways, for trace and for cargo."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple, cast

from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.rules import part
from tutor.engine.search import Tree, explore
from tutor.games.forgotten_war.components import Pos, combat_units, enemy_of, held_by
from tutor.games.forgotten_war.legend import PORTS
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.control import closed, controller
from tutor.games.forgotten_war.series.zones import enemy_zone, unnegated

_MOST_KEPT = 64


class Lines(NamedTuple):
    every: Mapping[Hex, tuple[tuple[Hex, int], ...]]
    multi: Mapping[Hex, tuple[tuple[Hex, int], ...]]
    towns: frozenset[Hex]
    """Rail hexes with a village, city or port."""


def lines(position: Pos) -> Lines:
    if "rail" not in position.tables:
        board = position.board
        single, multi = board.links("rail"), board.links("multi-track")
        hexes = {*single, *multi}
        position.tables["rail"] = Lines(
            {h: tuple((n, 1) for n in sorted({*single.get(h, ()), *multi.get(h, ())})) for h in hexes},
            {h: tuple((n, 1) for n in sorted(multi.get(h, ()))) for h in hexes},
            frozenset(h for kind in ("village", "minor-city", *PORTS) for h in board.place(kind) if h in hexes),
        )
    return cast(Lines, position.tables["rail"])


@part
@remembered
def cuts(position: Pos, side: Side, cargo: bool) -> frozenset[Hex]:
    """The rail hexes that a side cannot use."""
    net = lines(position)
    zones = enemy_zone(position, side) | hooks.rail_cuts(position, side) if cargo else unnegated(position, side, ())
    blocked = {h for h in zones | held_by(position, enemy_of(side)) if h in net.every}
    blocked |= closed(position, side).intersection(net.every)
    return frozenset(blocked | {h for h in net.towns if controller(position, h) != side})


def rail_net(position: Pos, side: Side, starts: Iterable[Hex], cargo: bool = False) -> Tree:
    """All that usable rails join to the starts."""
    net, barred = lines(position).every, cuts(position, side, cargo)
    key = tuple(sorted(h for h in starts if h in net and h not in barred)), barred
    kept: dict[object, Tree] = position.tables.setdefault("rail-nets", {})
    if key not in kept:
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        kept[key] = explore(net, key[0], barred=barred)
    return kept[key]


@remembered
def open_sources(position: Pos, side: Side) -> frozenset[Hex]:
    shut = unnegated(position, side, ()) | held_by(position, enemy_of(side))
    return frozenset(h for h in hooks.sources(position, side) if h in position.board and h not in shut)


@part
@remembered
def detrainable(position: Pos, side: Side) -> frozenset[Hex]:
    net = rail_net(position, side, open_sources(position, side)).costs
    hqs = (u.hex for u in combat_units(position, side) if u.is_hq and not hooks.engineer_fault(position, u))
    return frozenset(h for h in (*lines(position).towns, *hqs, *position.marked("lst-port")) if h in net)


def busted_zone(position: Pos, side: Side) -> frozenset[Hex]:
    markers = hooks.trainbusted(position, side)
    return markers.union(*(position.board.neighbours[h] for h in markers))


class Trip(NamedTuple):
    rate: Fraction
    """Rail Cap for each SP of cargo."""
    tree: Tree
    multi: bool
    busted: bool


@remembered
def trips(position: Pos, side: Side, start: Hex) -> dict[Hex, Trip]:
    """The cheapest way to each detrainable hex that a train can reach."""
    net, barred, busted = lines(position), cuts(position, side, True), busted_zone(position, side)
    stations, found = detrainable(position, side), dict[Hex, Trip]()
    if start in barred or start not in net.every:
        return found
    for through in (False, True)[start in busted : 1 + bool(busted)]:
        for multi in (True, False):
            tree = explore(net.multi if multi else net.every, [start], barred=barred if through else barred | busted)
            trip = Trip(Fraction(1 + through, 1 + multi), tree, multi, through)
            found = {h: trip for h in tree.costs if h in stations and h != start} | found
    return found
