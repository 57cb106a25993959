"""Rules 6.2-6.5: supply sources, and tracing a line to one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.search import EdgeTable, Tree, connected, explore
from tutor.engine.words import counted, listed, spelled
from tutor.games.inchon.model.counters import NKPA, UN, Unit, enemy_of
from tutor.games.inchon.model.landmarks import AIRFIELDS
from tutor.games.inchon.model.state import Pos, held_by, troops
from tutor.games.inchon.model.terrain import han_between, is_sea
from tutor.games.inchon.rules.barriers import barrier, ferries
from tutor.games.inchon.rules.control import controller
from tutor.games.inchon.rules.zones import enemies_covering, zone, zone_of, zones_against_supply

LONGEST_LINE = 10
"""In hexes (6.2A)."""
SOUTH_EDGE_LINE = 3
"""The 105th's other line, in hexes (6.5)."""


class Source(NamedTuple):
    """A kind of supply source."""

    rule: str
    description: str


UN_BASE = Source("6.3.1", "a port or airfield in UN hands")
MAP_EDGE = Source("6.3.2A", "where a road or railroad leaves the map")
LINKED_TOWN = Source("6.3.2B", "a town linked to the map edge by NKPA road or rail")
STATION = Source("6.3.2C", "Seoul station, which the UN has never held")


@part
def longest_line(position: Pos) -> int:
    return LONGEST_LINE


@part
def line_step(position: Pos, side: Side, a: Hex, b: Hex) -> int | None:
    """What a step from `a` to `b` adds to a supply line: one hex, whatever the terrain."""
    return None if barrier(position, side, a, b) else 1


@part
def line_blocks(position: Pos, side: Side) -> frozenset[Hex]:
    return held_by(position, enemy_of(side)) | zones_against_supply(position, side)


@part
def linked_to_an_edge(position: Pos, ways: set[Hex], kinds: tuple[str, ...]) -> Iterable[Hex]:
    """Those of the NKPA's `ways` that these kinds of route join to a map edge."""
    board = position.board

    def is_cut(kind: str, a: Hex, b: Hex) -> bool:
        return bool(barrier(position, NKPA, a, b)) if kind == "road" else han_between(position, a, b)

    def onward(hex_: Hex) -> Iterable[Hex]:
        return {h for kind in kinds for h in board.links(kind).get(hex_, ()) if not is_cut(kind, hex_, h)} & ways

    return connected((h for edge in board.edges.values() for h in edge & ways), onward).costs


@part
def sources(position: Pos, side: Side) -> Mapping[Hex, Source]:
    """A side's sources under 6.3."""
    board = position.board
    if side == UN:
        places = (h for place in ("inchon", *AIRFIELDS) for h in board.place(place))
        return {h: UN_BASE for h in sorted(places) if controller(position, h) == UN}
    ways = {h for h in (*board.links("road"), *board.links("rail")) if controller(position, h) == NKPA}
    found = {h: LINKED_TOWN for h in linked_to_an_edge(position, ways, ("road", "rail")) if board.terrain[h] == "urban"}
    found |= {h: MAP_EDGE for edge in ("north", "east", "south") for h in sorted(board.edges[edge] & ways)}
    if not position.state.station_lost:
        found |= {h: STATION for h in board.place("seoul-station") if controller(position, h) == NKPA}
    return found


@part
def road_onward(position: Pos, side: Side, hex_: Hex) -> frozenset[Hex]:
    """Where supplies can be driven next."""
    return frozenset(h for h in position.board.links("road").get(hex_, ()) if not barrier(position, side, hex_, h))


@dataclass(frozen=True)
class Network:
    sources: Mapping[Hex, Source]
    roads: Tree
    """The sources, and the road hexes that serve as sources under 6.4."""
    lines: Tree
    """The shortest line from every hex, however long."""


def _edges(position: Pos, side: Side) -> EdgeTable:
    key = ("supply", side, ferries(position))
    if key not in position.tables:
        # Searches spread out from the sources, so each step is priced the other way round.
        position.tables[key] = EdgeTable(position.board, lambda a, b: line_step(position, side, b, a))
    table: EdgeTable = position.tables[key]
    return table


@part
def open_sources(position: Pos, side: Side, blocks: frozenset[Hex]) -> Mapping[Hex, Source]:
    """All of them, since a line may end in an enemy zone (5.5)."""
    return sources(position, side)


def _network(position: Pos, side: Side, blocks: frozenset[Hex]) -> Network:
    found = open_sources(position, side, blocks)
    roads = connected(found, lambda hex_: road_onward(position, side, hex_) - blocks)
    return Network(found, roads, explore(_edges(position, side), roads.costs, barred=blocks))


@remembered
def network(position: Pos, side: Side) -> Network:
    return _network(position, side, line_blocks(position, side))


@remembered
def _unopposed(position: Pos, side: Side) -> Network:
    return _network(position, side, frozenset())


@remembered
def _south_edge_lines(position: Pos) -> Tree:
    blocks = line_blocks(position, NKPA)
    edge = (h for h in position.board.edges["south"] - blocks if not is_sea(position, h))
    return explore(_edges(position, NKPA), edge, limit=SOUTH_EDGE_LINE, barred=blocks)


def _has_line(position: Pos, unit: Unit, lines: Tree) -> bool:
    return unit.hex in lines.costs and lines.costs[unit.hex] <= longest_line(position)


def is_105th(unit: Unit) -> bool:
    return unit.side == NKPA and unit.formation.lower().startswith("105")


@part
def trace(position: Pos, unit: Unit) -> Ruling[bool]:
    """Could the unit trace a supply line as things stand? Its marker is another matter (6.1B)."""
    if unit.is_ship:
        return Ruling(
            True, (Reason("6.1A", f"{unit.id} is a ship, and only ground units need supply.", units=(unit.id,)),)
        )
    net = network(position, unit.side)
    if _has_line(position, unit, net.lines):
        return Ruling(True, tuple(_describe_line(position, unit, net)))
    if is_105th(unit) and unit.hex in (south := _south_edge_lines(position)).costs:
        line = south.path(unit.hex)[::-1]
        text = f"{unit.id} is of the 105th Tank Division and {counted(len(line) - 1, 'hex')} from the south edge."
        return Ruling(True, (Reason("6.5", text, (line[-1],), (unit.id,), path=line, stroke="supply"),))
    reasons = list(_describe_failure(position, unit, net))
    if is_105th(unit):
        reasons.append(
            fault(
                "6.5", f"Nor has {unit.id} an open line of {spelled(SOUTH_EDGE_LINE)} hexes or fewer to the south edge."
            )
        )
    return Ruling(False, tuple(reasons))


def trace_past_zones(position: Pos, unit: Unit) -> tuple[Hex, ...]:
    """The line of a unit that only enemy troops can cut; empty if it has none."""
    lines = _network(position, unit.side, held_by(position, enemy_of(unit.side))).lines
    return lines.path(unit.hex)[::-1] if _has_line(position, unit, lines) else ()


@part
def how_to_count(position: Pos) -> Reason:
    text = "Count the steps: the unit's hex is one of them, and the source's is not."
    return Reason("6.2D", text, caveat="our reading")


def _describe_line(position: Pos, unit: Unit, net: Network) -> Iterable[Reason]:
    line = net.lines.path(unit.hex)[::-1]
    road = net.roads.path(line[-1])[::-1]
    end, length = line[-1], len(line) - 1
    text = f"{unit.id} traces {counted(length, 'hex')} to {end}; the limit is {longest_line(position)}."
    at_home = f"{unit.id} stands on {'the road' if len(road) > 1 else 'its source'}."
    yield Reason("6.2A", text if length else at_home, units=(unit.id,), path=line, stroke="supply")
    if length == longest_line(position):
        yield how_to_count(position)
    if len(road) > 1:
        text = f"From {end} an open road runs to {road[-1]}, and may be any length."
        yield Reason("6.4", text, (end,), path=road, stroke="supply", label="road")
    source = net.sources[road[-1]]
    yield Reason(source.rule, f"{road[-1]} is a source: {source.description}.", (road[-1],))
    whole, enemy_zone = line + road[1:], zone(position, enemy_of(unit.side))
    for hex_ in whole[1:]:
        if hex_ in enemy_zone and (friends := ids(troops(position, hex_, unit.side))):
            yield Reason(
                "5.4A", f"{hex_} is in an enemy zone, but is held open by {listed(friends)}.", (hex_,), friends
            )
        elif hex_ in enemy_zone and hex_ == whole[-1]:
            yield Reason(
                "5.5", f"{hex_} is in an enemy zone, but a line may end in one.", (hex_,), caveat="our reading"
            )
    for a, b in pairwise(whole):
        if han_between(position, a, b):
            yield Reason("6.2C", f"The line crosses the Han by the ferry between {a} and {b}.", (a, b))


def _describe_failure(position: Pos, unit: Unit, net: Network) -> Iterable[Reason]:
    side, limit = unit.side, longest_line(position)
    yield from source_faults(position, unit, net)
    if not net.sources:
        return
    free = _unopposed(position, side)
    if unit.hex in free.lines.costs:
        line = free.lines.path(unit.hex)[::-1]
        road = free.roads.path(line[-1])[::-1]
        if _has_line(position, unit, free.lines):
            yield from _describe_cuts(position, unit, line, road)
    if not _has_line(position, unit, free.lines):
        nearest = min(free.roads.costs, key=lambda h: position.board.distance(unit.hex, h))
        if position.board.distance(unit.hex, nearest) <= limit or unit.hex not in free.lines.costs:
            text = f"A line to {nearest} cannot cross the sea, nor the Han except at a working {side} ferry."
            yield fault("6.2C", text, [nearest], [unit.id])
    if unit.hex in net.lines.costs:
        line = net.lines.path(unit.hex)[::-1]
        text = f"The shortest open line from {unit.id} runs {counted(len(line) - 1, 'hex')} to {line[-1]}"
        yield Reason("6.2A", f"{text}; the limit is {limit}.", units=(unit.id,), fault=True, path=line)
        if len(line) - 1 == limit + 1:
            yield how_to_count(position)
    else:
        yield fault("6.2A", f"{unit.id} has no open line to a source, of any length.", units=[unit.id])


@part
def source_faults(position: Pos, unit: Unit, net: Network) -> Iterable[Reason]:
    """What is wrong at the far end of the line of a unit that cannot trace one."""
    yield from _lost_source(position, unit, net)
    if not net.sources:
        rule = "6.3.1" if unit.side == UN else "6.3.2"
        yield fault(rule, f"The {unit.side} controls no supply source.", units=[unit.id])


def _lost_source(position: Pos, unit: Unit, net: Network) -> Iterable[Reason]:
    """Why the nearest place that looks like a source is not one."""
    board, lost = position.board, dict[Hex, tuple[str, str]]()
    if unit.side == UN:
        lost = {h: ("6.3.1", "the UN does not control it") for p in ("inchon", *AIRFIELDS) for h in board.place(p)}
    else:
        for hex_ in (*board.links("road"), *board.links("rail")):
            theirs = controller(position, hex_) == UN
            if any(hex_ in board.edges[edge] for edge in ("north", "east", "south")):
                lost[hex_] = ("6.3.2A", "the UN controls it")
            elif board.terrain[hex_] == "urban":
                lost[hex_] = ("6.3.2B", "the UN controls it" if theirs else "no NKPA road or rail links it to an edge")
            elif hex_ in board.edges["west"]:
                lost[hex_] = ("6.3.2A", "the west edge does not count")
        lost |= dict.fromkeys(board.place("seoul-station"), ("6.3.2C", "the UN has held the station"))
    near = [
        h for h in sorted(lost) if h not in net.roads.costs and board.distance(unit.hex, h) <= longest_line(position)
    ]
    if near:
        hex_ = min(near, key=lambda h: board.distance(unit.hex, h))
        yield fault(lost[hex_][0], f"{hex_} is no source: {lost[hex_][1]}.", [hex_])


def _describe_cuts(position: Pos, unit: Unit, line: tuple[Hex, ...], road: tuple[Hex, ...]) -> Iterable[Reason]:
    """The first block on the line that the unit would trace if there were no enemy."""
    whole, blocks = line + road[1:], line_blocks(position, unit.side)
    cut = next((h for h in whole[1:-1] if h in blocks), None)
    if cut is None:
        return
    on_road = cut in road
    what, drawn = "road" if on_road else "direct line", whole[: whole.index(cut) + 1]
    if enemies := ids(troops(position, cut, enemy_of(unit.side))):
        text = f"The {what} is blocked in {cut} by {listed(enemies)}."
    else:
        enemies = enemies_covering(position, unit.side, cut)
        text = f"The {what} is cut in {cut} by {zone_of(enemies)}."
        yield fault("5.5", f"Supply cannot pass through {cut} unless a friendly unit stands there.", [cut], enemies)
    yield Reason("6.2B", text, (cut,), enemies, fault=True, path=drawn, label="cut")
    if on_road:
        yield fault("6.4", f"Beyond {cut} the road is no longer a source.", [cut])
