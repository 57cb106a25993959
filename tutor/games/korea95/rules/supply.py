"""Section 6: supply lines, sources and special supply."""

from collections.abc import Container, Iterator, Mapping
from itertools import pairwise

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.search import Tree, connected, explore
from tutor.engine.words import counted, listed
from tutor.games.korea95.model.charts import PARTS, SLOW
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit, enemy_of
from tutor.games.korea95.model.stacks import naval_unit, troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import country, named, north_exits, roads
from tutor.games.korea95.rules.costs import FLYING, ON_FOOT, MovementClass, edges, movement_class
from tutor.games.korea95.rules.militia import enemy_occupied, occupants

FIRST_SEGMENT = 2
"""The hexes that a line may run before it follows a road, the road hex included."""
BEACH_REACH = 4
"""The hexes that marines may trace to the naval unit (6.43)."""
_SPECIAL = {
    "air-supply": ("6.41", "is supplied by air for the rest of the turn"),
    "air-transport": ("10.1", "came by air transport, and is supplied for this player turn"),
    "assault": ("10.21", "made an airborne assault, and is supplied for this player turn"),
    "landing": ("11.35", "has just landed, and is supplied for this turn"),
}


@part
def blocked_hexes(position: Pos, side: Side) -> frozenset[Hex]:
    """The hexes that a side's lines may not enter. Being next to the enemy does not matter."""
    return enemy_occupied(position, side)


@part
def first_segment(position: Pos) -> int:
    return FIRST_SEGMENT


@part
def sources(position: Pos, side: Side) -> frozenset[Hex]:
    place = position.board.place
    if side == NORTH:
        found = place("north-urban") | north_exits(position)
    else:
        ports = (h for h in place("port") if country(position, h) == SOUTH or position.control.get(h) == SOUTH)
        found = place("south-urban").union(ports)
    return found - enemy_occupied(position, side)


def road_net(position: Pos, ends: frozenset[Hex], closed: frozenset[Hex]) -> Tree:
    """These hexes, and all that open roads join to them."""
    links, nets = roads(position), position.tables.setdefault(road_net, {})
    key = ends, closed.intersection(links)
    if key not in nets:
        if len(nets) > 8:
            nets.clear()
        nets[key] = connected(ends, lambda h: links.get(h, frozenset()) - closed)
    net: Tree = nets[key]
    return net


@remembered
def network(position: Pos, side: Side) -> Tree:
    return road_net(position, sources(position, side), blocked_hexes(position, side))


def overland(
    position: Pos, way: MovementClass, start: Hex, goals: Container[Hex], length: int, closed: Container[Hex]
) -> tuple[Hex, ...]:
    """The fewest hexes to a goal that such a unit could enter, `start` included; none if it is over `length`."""
    table, seen = edges(position, way), {start}
    paths: list[tuple[Hex, ...]] = [(start,)]
    for path in paths:
        if path[-1] in goals:
            return path
        if len(path) > length:
            continue
        for to, _ in table[path[-1]]:
            if to not in seen and to not in closed:
                seen.add(to)
                paths.append((*path, to))
    return ()


@part
def line_to_road(position: Pos, unit: Unit, start: Hex) -> tuple[Hex, ...]:
    net, closed = network(position, unit.side), blocked_hexes(position, unit.side)
    return overland(position, movement_class(position, (unit,)), start, net.costs, first_segment(position), closed)


@part
def line_to_beach(position: Pos, unit: Unit, start: Hex) -> tuple[Hex, ...]:
    ship = naval_unit(position) if unit.is_marine else None
    if not ship or ship.hex not in position.board.place("landing-area"):
        return ()
    return overland(
        position, movement_class(position, (unit,)), start, (ship.hex,), BEACH_REACH, blocked_hexes(position, SOUTH)
    )


def has_line(position: Pos, unit: Unit, start: Hex) -> bool:
    return bool(line_to_road(position, unit, start) or line_to_beach(position, unit, start))


def town_is_cut_off(position: Pos, town: Hex, side: Side) -> bool:
    net, closed = network(position, side), blocked_hexes(position, side)
    return not overland(position, ON_FOOT, town, net.costs, first_segment(position), closed)


def line_to_ports(position: Pos, start: Hex, ports: frozenset[Hex]) -> bool:
    """Can the South trace from a town to one of these ports (15.3, 17.3)?"""
    closed = blocked_hexes(position, SOUTH)
    net = road_net(position, ports - closed, closed)
    return bool(overland(position, ON_FOOT, start, net.costs, first_segment(position), closed))


def hexes_in_radius(position: Pos, start: Hex, radius: int) -> Mapping[Hex, int]:
    """A helicopter's radius from a hex, where North Korean hexes count double."""
    known = position.tables.setdefault(hexes_in_radius, {})
    if (start, radius) not in known:
        if len(known) > 16:
            known.clear()
        known[start, radius] = explore(edges(position, FLYING), [start], limit=radius * PARTS).costs
    found: Mapping[Hex, int] = known[start, radius]
    return found


@part
def source_in_radius(position: Pos, helicopter: Unit) -> Hex | None:
    near = hexes_in_radius(position, helicopter.hex, helicopter.ma)
    return min((h for h in sorted(sources(position, helicopter.side)) if h in near), key=near.__getitem__, default=None)


def _traced(position: Pos, unit: Unit, line: tuple[Hex, ...]) -> list[Reason]:
    road = network(position, unit.side).path(line[-1])[::-1]
    off_road = counted(len(line) - 1, "hex")
    start = f"{unit.id} traces {off_road} to {line[-1]}" if line[1:] else f"{unit.id} stands in {line[0]}"
    onward = f", then {counted(len(road) - 1, 'hex')} by road" if road[1:] else ""
    roadless = line[1:] and line[-1] not in roads(position)
    rule = "6.21" if unit.side == NORTH else "6.22"
    reasons = [
        Reason(
            "6.1",
            f"{start}{onward}.",
            units=(unit.id,),
            caveat="our reading" if roadless else "",
            path=line + road[1:],
            stroke="supply",
        ),
        Reason(rule, f"{named(position, road[-1])} is a supply source for the {unit.side}.", road[-1:]),
    ]
    if any(other.infiltrating and other.side != unit.side for other in position.at(unit.hex)):
        reasons.append(Reason("12.133", f"A line may start in {unit.hex}, though an infiltrator is there.", line[:1]))
    return reasons


def _cut(position: Pos, unit: Unit) -> list[Reason]:
    """Shows the line that the unit would have if the enemy were not there."""
    side, closed, most = unit.side, blocked_hexes(position, unit.side), first_segment(position)
    ends = sources(position.but(units={}), side)
    net = road_net(position, ends, frozenset())
    line = overland(position, movement_class(position, (unit,)), unit.hex, net.costs, most, ())
    if not line:
        text = f"{unit.id} has no road to a source within {counted(most, 'hex')}, over ground that it could enter."
        return [Reason("6.1", text, (unit.hex,), (unit.id,))]
    line += net.path(line[-1])[-2::-1]
    block = next((b for _, b in pairwise(line) if b in closed), line[-1])
    text = f"{unit.id} has no open line: the shortest is cut in {block} by {occupants(position, block, side)}."
    enemies = ids(troops(position, block, enemy_of(side)))
    reasons = [Reason("6.1", text, (block,), (unit.id, *enemies), path=line[: line.index(block) + 1], stroke="supply")]
    if block in ends:
        reasons.append(Reason("6.2", f"{block} is no source while the enemy is in it.", (block,)))
    if any(other.infiltrating for other in position.named(enemies)):
        reasons.append(Reason("12.133", f"No line passes through {block}, where an infiltrator is.", (block,)))
    return reasons


@part
def helicopter_supply(position: Pos, unit: Unit) -> Reason | None:
    for helicopter in (other for other in troops(position, unit.hex, unit.side) if other.is_helicopter):
        who = f"{unit.id} is stacked with {helicopter.id}, which" if helicopter.id != unit.id else unit.id
        if source := source_in_radius(position, helicopter):
            text = f"{who} has the source {named(position, source)} within its radius of {helicopter.ma}."
            return Reason("6.42", text, (source,), (helicopter.id,), path=(unit.hex, source), stroke="supply")
        if helicopter.supplied_by or line_to_road(position, helicopter, helicopter.hex):
            return Reason("6.42", f"{who} is supplied.", units=(helicopter.id,))
    return None


def _just_out_of_radius(position: Pos, unit: Unit) -> Iterator[Reason]:
    for helicopter in (other for other in troops(position, unit.hex, unit.side) if other.is_helicopter):
        if any(position.board.distance(unit.hex, h) <= helicopter.ma for h in sources(position, unit.side)):
            text = f"No source is within the radius of {helicopter.id}, with North Korean hexes counted as in flight."
            yield Reason("6.42", text, units=(helicopter.id,), caveat="our reading")


@part
def needs_supply(position: Pos, unit: Unit) -> bool:
    return not (unit.is_uw or unit.is_naval)


def is_supplied(position: Pos, unit: Unit) -> bool:
    """`trace`, without the words."""
    if unit.supplied_by or not needs_supply(position, unit) or has_line(position, unit, unit.hex):
        return True
    return helicopter_supply(position, unit) is not None


def trace(position: Pos, unit: Unit) -> Ruling[bool]:
    """Is the unit supplied at this instant?"""
    if not needs_supply(position, unit):
        kind = "the naval unit" if unit.is_naval else "an unconventional warfare unit"
        return Ruling(True, (Reason("6.3", f"{unit.id} is {kind}, and needs no supply.", units=(unit.id,)),))
    if line := line_to_road(position, unit, unit.hex):
        return Ruling(True, tuple(_traced(position, unit, line)))
    if line := line_to_beach(position, unit, unit.hex):
        length = counted(len(line) - 1, "hex")
        text = f"{unit.id} traces {length} to the naval unit at the landing area; {BEACH_REACH} are allowed."
        return Ruling(True, (Reason("6.43", text, line[-1:], (unit.id,), path=line, stroke="supply"),))
    if unit.supplied_by:
        rule, text = _SPECIAL[unit.supplied_by]
        return Ruling(True, (Reason(rule, f"{unit.id} {text}.", units=(unit.id,)),))
    if reason := helicopter_supply(position, unit):
        return Ruling(True, (reason, Reason("6.4", f"With special supply, {unit.id} needs no line of its own.")))
    return Ruling(False, (*_cut(position, unit), *_just_out_of_radius(position, unit)))


def judge_for_movement(position: Pos, side: Side, *, only_helicopters: bool = False) -> Ruling[Pos]:
    """Notes on each fast unit whether it is supplied as its phase begins."""
    fast = [u for u in position.of(side) if u.ma > SLOW and u.fed is None and (u.is_helicopter or not only_helicopters)]
    cut = ids(unit for unit in fast if not is_supplied(position, unit))
    text = f"Supply for movement is judged now. Unsupplied, with half their allowance: {listed(cut)}."
    text = text if cut else f"Supply for movement is judged now, and slows no {side} unit."
    return Ruling(position.updating(ids(fast), fed=True).updating(cut, fed=False), (Reason("6", text, units=cut),))
