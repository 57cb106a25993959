"""Section 5: supply lines."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.search import EdgeTable, Tree, connected, explore
from tutor.engine.words import counted, listed
from tutor.games.yalu.model.control import controller, un_harbours
from tutor.games.yalu.model.counters import UN, Unit, enemy_of, names
from tutor.games.yalu.model.editions import classic_doubt
from tutor.games.yalu.model.geography import called, cities, home_edge, is_sea, water_between
from tutor.games.yalu.model.state import Pos, guerrilla_hexes, held_by, troops
from tutor.games.yalu.rules.weather import icebound, weather_name
from tutor.games.yalu.rules.zones import enemy_casters, whose, zone, zones_against_supply

LINE_LENGTH = 6
"""In hexes, across country."""


@dataclass(frozen=True)
class Network:
    sources: frozenset[Hex]
    roads: Tree
    """The sources, and the road and rail hexes that lead to them."""
    lengths: Mapping[Hex, int]
    """Every hex in supply, in the order found, with the length of the last link to it."""


@part
def line_length(position: Pos, side: Side) -> int:
    return LINE_LENGTH


@part
def ports(position: Pos, side: Side) -> frozenset[Hex]:
    return un_harbours(position) - icebound(position) if side == UN else frozenset()


@part
def relays(position: Pos, side: Side) -> frozenset[Hex]:
    """The hexes whose units pass supply on, once they have it."""
    return held_by(position, side)


@part
def relays_again(position: Pos) -> bool:
    """Does a unit that draws its supply from a friend pass it on in its turn?"""
    return True


@part
def blocked(position: Pos, side: Side) -> frozenset[Hex]:
    lost = {h for h in cities(position) if controller(position, h) == enemy_of(side)}
    return zones_against_supply(position, side) | held_by(position, enemy_of(side)) | lost


@part
def line_crosses(position: Pos, a: Hex, b: Hex) -> bool:
    return not (is_sea(position, b) or water_between(position, a, b))


@part
def carrying_routes(position: Pos) -> tuple[str, ...]:
    return "road", "rail"


def overland(position: Pos) -> EdgeTable:
    if "supply" not in position.tables:
        position.tables["supply"] = EdgeTable(position.board, lambda a, b: 1 if line_crosses(position, a, b) else None)
    table: EdgeTable = position.tables["supply"]
    return table


def sources(position: Pos, side: Side) -> frozenset[Hex]:
    return (home_edge(position, side) | ports(position, side)) - blocked(position, side)


@remembered
def network(position: Pos, side: Side) -> Network:
    barred, found, passing = blocked(position, side), sources(position, side), relays(position, side)
    links, edges = [position.board.links(route) for route in carrying_routes(position)], overland(position)
    roads = connected(found, lambda h: {n for each in links for n in each.get(h, ()) if n not in barred})
    lengths, longest = dict.fromkeys(roads.costs, 0), line_length(position, side)
    queue, waiting = deque(lengths), deque[Hex]()
    # Direct lines are all found before a unit passes supply on, so that no chain is longer than it need be.
    onward = dict(lengths)
    while queue or waiting:
        if not queue:
            onward.update(dict.fromkeys(waiting, 0))
            queue, waiting = waiting, deque()
            passing = passing if relays_again(position) else frozenset()
        here = queue.popleft()
        if onward[here] >= longest:
            continue
        for there, _ in edges[here]:
            if there not in barred and onward[here] + 1 < onward.get(there, longest + 1):
                if there not in lengths:
                    lengths[there] = onward[here] + 1
                    if there in passing:
                        waiting.append(there)
                onward[there] = onward[here] + 1
                queue.append(there)
    return Network(found, roads, lengths)


@part
def exempt(position: Pos, unit: Unit) -> Reason | None:
    if unit.is_ship:
        return Reason(
            "5.3.1", f"{unit.id} is a ship, and always in supply.", units=(unit.id,), caveat=classic_doubt(position)
        )
    if unit.is_guerrilla:
        return Reason("16.1", f"{unit.id} is a guerrilla, and needs no supply.", units=(unit.id,))
    if unit.dropped:
        return Reason("9.3.7.2", f"{unit.id} is in supply on the turn of its drop.", units=(unit.id,))
    return None


def in_supply(position: Pos, unit: Unit) -> bool:
    return bool(exempt(position, unit)) or unit.hex in network(position, unit.side).lengths


def _depth(net: Network, hex_: Hex) -> int:
    return list(net.lengths).index(hex_)


def _links(position: Pos, unit: Unit) -> list[Reason]:
    """The line, a link at a time: to a road or source if one is near enough, else to a unit supplied before it."""
    side, here, reasons = unit.side, unit.hex, []
    net, barred, passing = network(position, side), blocked(position, side), relays(position, side)
    while here not in net.roads.costs:
        tree = explore(overland(position), [here], limit=line_length(position, side), barred=barred)
        ends = [h for h in tree.costs if h in net.roads.costs]
        end = min(ends, key=lambda h: (tree.costs[h], h), default=None) or min(
            (h for h in tree.costs if h in passing and h in net.lengths), key=lambda h: _depth(net, h)
        )
        if end == here:
            break
        goal = end if ends else f"{names(troops(position, end, side)) or end}, itself in supply"
        text = f"From {here} a line runs {counted(tree.costs[end], 'hex')} to {goal}."
        reasons.append(Reason("5.1.1", text, path=tree.path(end), caveat="" if ends else "our reading"))
        here = end
    road = net.roads.path(here)[::-1]
    source = f"the port of {called(position, road[-1])}" if road[-1] in ports(position, side) else "a friendly map edge"
    text = f"From {here} an open road or railroad leads to {source}." if road[1:] else f"{here} is a source: {source}."
    return [*reasons, Reason("5.1.1", text, (road[-1],), path=road)]


def _cuts(position: Pos, unit: Unit) -> list[Reason]:
    side, longest = unit.side, line_length(position, unit.side)
    barred = blocked(position, side)
    near = explore(overland(position), [unit.hex], limit=longest - 1, barred=barred).costs
    rim = sorted({h for here in near for h in position.board.neighbours[here]})
    zoned = [h for h in rim if h in barred and h in zones_against_supply(position, side)]
    others = [h for h in rim if h in barred and h not in zoned]
    text = f"{unit.id} has no open line of {longest} hexes or fewer to a source, a road to one, or a supplied friend."
    reasons = [fault("5.1.1", text, units=[unit.id])]
    if zoned:
        culprits = tuple(dict.fromkeys(id_ for h in zoned for id_ in enemy_casters(position, side, h)))
        reasons.append(fault("8.3.2", f"The zones of {listed(culprits)} close the hexes around it.", zoned, culprits))
    if zoned or others or any(not line_crosses(position, a, b) for a in near for b in position.board.neighbours[a]):
        text = "A line cannot pass enemy troops, zones or cities, nor the sea, an estuary or a reservoir."
        reasons.append(fault("5.1.2", text, others))
    if side == UN and (iced := icebound(position).intersection([*near, *rim])):
        reasons.append(
            fault("5.1.1", f"Iwon lands no supplies in {weather_name(position.state.weather)} weather.", iced)
        )
    return reasons


def trace(position: Pos, unit: Unit) -> Ruling[bool]:
    if reason := exempt(position, unit):
        return Ruling(True, (reason,))
    if not in_supply(position, unit):
        return Ruling(False, (*_cuts(position, unit), Reason("5.1.3", f"{unit.id} is isolated.", units=(unit.id,))))
    reasons = _links(position, unit)
    for hex_ in dict.fromkeys(h for reason in reasons for h in reason.path):
        if hex_ != unit.hex and hex_ in zone(position, enemy_of(unit.side)) & held_by(position, unit.side):
            text = f"{hex_} is in {whose(position, unit.side, hex_)}, but friends there keep the line open."
            reasons += [Reason("5.1.2", text, (hex_,)), Reason("8.2.3", f"For supply, no zone enters {hex_}.", (hex_,))]
        if unit.side == UN and hex_ in guerrilla_hexes(position):
            reasons.append(Reason("16.1", f"Guerrillas in {hex_} do not stop supplies.", (hex_,)))
        if hex_ in (*position.marked("rail-break"), *position.marked("interdiction")):
            reasons.append(Reason("13.7.5", f"The bomb damage in {hex_} does not stop supplies.", (hex_,)))
    return Ruling(True, tuple(reasons))
