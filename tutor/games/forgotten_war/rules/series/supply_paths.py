"""OCS 12.3: drawing and throwing supply."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.search import Edges, Tree, explore
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.counters import Mobility, Unit, enemy_of
from tutor.games.forgotten_war.model.series.charts import TWELFTHS
from tutor.games.forgotten_war.model.state import Pos, combat_units, held_by
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.headquarters import bridges_of, serve_fault
from tutor.games.forgotten_war.rules.series.terrain import ALL, bridged_edges, in_mp
from tutor.games.forgotten_war.rules.series.zones import unnegated

_MOST_KEPT = 600
DRAW_RANGE = 5
"""In MP."""


@dataclass(frozen=True)
class Leg:
    """A supply path from its user or its HQ. It may stop one hex short of `end`."""

    hexes: tuple[Hex, ...]
    end: Hex
    cost: Fraction
    mobility: Mobility

    @property
    def drawn(self) -> tuple[Hex, ...]:
        return self.hexes if self.hexes[-1] == self.end else (*self.hexes, self.end)


@dataclass(frozen=True)
class Link:
    """How a unit reaches a hex for supply: by its own draw, or by an HQ's draw and throw."""

    draw: Leg
    hq: Unit | None = None
    throw: Leg | None = None

    @property
    def truck_hexes(self) -> tuple[Hex, ...]:
        legs = (leg for leg in (self.draw, self.throw) if leg and leg.mobility == "truck" and leg.hexes[1:])
        return tuple(h for leg in legs for h in leg.hexes)

    def reasons(self, user: str) -> Iterator[Reason]:
        who, draw = self.hq.id if self.hq else user, self.draw
        text = f"{who} draws from {draw.end} over {figure(draw.cost)} {draw.mobility.title()} MP."
        yield replace(says("12.3a", text, [draw.end], [who]), path=draw.drawn, stroke="supply", label="draw")
        if self.hq and self.throw:
            text = f"{who} throws to {user} over {figure(self.throw.cost)} of its {self.hq.face_throw} MP."
            thrown = says("12.3b", text, units=[who, user], caveat=self.hq.caveat("throw"))
            yield replace(thrown, path=self.throw.drawn, stroke="supply", label="throw")
        if any(leg and leg.hexes[-1] != leg.end for leg in (draw, self.throw)):
            yield says("12.3c", "The last hex of a supply path costs nothing: next door is near enough.", units=[who])


class _Search(NamedTuple):
    table: Edges
    met: frozenset[Hex]
    barred: frozenset[Hex]
    """Of the hexes met."""
    tree: Tree


@part
def draw_range(position: Pos) -> int:
    return DRAW_RANGE


@part
def near_enough(position: Pos, hex_: Hex) -> tuple[Hex, ...]:
    """Where a path to a hex may end."""
    return (hex_, *position.board.neighbours[hex_])


@part
@remembered
def path_costs(position: Pos, side: Side, mobility: Mobility) -> Edges:
    """With engineers' bridges, and without Trainbusting."""
    return bridged_edges(position, mobility, bridges_of(position, side, ()))


@part
def takes_whole_path(position: Pos, cost: int) -> bool:
    """May a first step that costs more than the whole range be taken, as the path's only one?"""
    return cost == ALL


@part
@remembered
def blocked(position: Pos, side: Side, mobility: Mobility, moving: tuple[str, ...]) -> frozenset[Hex]:
    held = held_by(position, enemy_of(side))
    return held | unnegated(position, side, moving) if mobility == "truck" else held


@remembered
def spread(position: Pos, side: Side, start: Hex, most: int, mobility: Mobility, moving: tuple[str, ...]) -> Tree:
    """Where a supply path of so many MP can go. A search is kept for as long as nothing that it met has changed."""
    barred, table = blocked(position, side, mobility, moving), path_costs(position, side, mobility)
    if start in barred:
        return Tree({start: 0}, {})
    kept: dict[object, _Search] = position.tables.setdefault("supply-paths", {})
    key = (side, start, most, mobility)
    if key in kept and kept[key].table is table and kept[key].met & barred == kept[key].barred:
        return kept[key].tree
    tree = explore(table, [start], limit=most * TWELFTHS, barred=barred)
    beyond = (step for step in table[start] if step[0] not in barred and step[0] not in tree.costs and most)
    if whole := [h for h, cost in beyond if takes_whole_path(position, cost)]:
        tree = Tree(
            {**tree.costs, **dict.fromkeys(whole, most * TWELFTHS)}, {**tree.previous, **dict.fromkeys(whole, start)}
        )
    if len(kept) >= _MOST_KEPT:
        kept.clear()
    met = frozenset(h for here in tree.costs for h, _ in table[here])
    kept[key] = _Search(table, met, met & barred, tree)
    return tree


def leg_to(position: Pos, tree: Tree, end: Hex, mobility: Mobility) -> Leg | None:
    costs = tree.costs
    if not (near := [h for h in near_enough(position, end) if h in costs]):
        return None
    last = min(near, key=costs.__getitem__)
    return Leg(tree.path(last), end, in_mp(costs[last]), mobility)


@part
def draw_mobility(position: Pos, unit: Unit) -> Mobility:
    return unit.throw_mobility if unit.is_hq else "truck"


def draw_tree(position: Pos, unit: Unit, moving: tuple[str, ...] = ()) -> Tree:
    return spread(position, unit.side, unit.hex, draw_range(position), draw_mobility(position, unit), moving)


def throw_tree(position: Pos, hq: Unit, moving: tuple[str, ...] = ()) -> Tree:
    return spread(position, hq.side, hq.hex, hq.face_throw, hq.throw_mobility, moving)


@part
@remembered
def throwers(position: Pos, side: Side) -> tuple[Unit, ...]:
    return tuple(unit for unit in combat_units(position, side) if unit.is_hq and unit.marker != "strat")


def throws_to(position: Pos, unit: Unit, moving: tuple[str, ...] = ()) -> Iterator[tuple[Unit, Leg]]:
    """The HQs that could pass supply on to a unit."""
    for hq in throwers(position, unit.side):
        leg = hq.id != unit.id and leg_to(position, throw_tree(position, hq, moving), unit.hex, hq.throw_mobility)
        if leg and not serve_fault(position, hq, unit):
            yield hq, leg


def links(position: Pos, unit: Unit, ends: frozenset[Hex], moving: tuple[str, ...] = ()) -> Iterator[Link]:
    """Every way from a unit to these hexes: its own draws first, the nearest first."""

    def draws(drawer: Unit) -> list[Leg]:
        tree = draw_tree(position, drawer, moving)
        near = ends.intersection(h for here in tree.costs for h in position.board.neighbours[here]) | ends & {
            drawer.hex
        }
        legs = (leg_to(position, tree, end, draw_mobility(position, drawer)) for end in near)
        return sorted(filter(None, legs), key=lambda leg: (leg.cost, leg.end != drawer.hex, leg.end))

    if ends:
        yield from map(Link, draws(unit))
        for hq, throw in throws_to(position, unit, moving):
            yield from (Link(draw, hq, throw) for draw in draws(hq))
