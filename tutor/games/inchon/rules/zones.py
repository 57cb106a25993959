"""Section 5: zones of control."""

from collections.abc import Iterable, Mapping

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed
from tutor.engine.zones import covering
from tutor.games.inchon.model.counters import Unit, enemy_of
from tutor.games.inchon.model.state import Pos, held_by
from tutor.games.inchon.model.terrain import han_between, is_sea, water_between


@part
def has_zone(position: Pos, unit: Unit) -> bool:
    return not unit.is_ship


@part
def hexside_stops_zone(position: Pos, a: Hex, b: Hex) -> Reason | None:
    if is_sea(position, b):
        return Reason("5.2A", f"{b} is open sea, so no zone reaches it.", (b,))
    if water_between(position, a, b):
        water = "the Han" if han_between(position, a, b) else "the sea"
        return Reason("5.2A", f"The zone from {a} stops at {water}, so it misses {b}.", (b,))
    return None


@part
def terrain_stops_zone(position: Pos, a: Hex, b: Hex) -> Reason | None:
    if position.board.terrain[b] == "urban":
        return Reason("5.2B", f"{b} is urban, and no zone reaches into a town.", (b,))
    return None


def _stopped(position: Pos, a: Hex, b: Hex) -> Reason | None:
    return hexside_stops_zone(position, a, b) or terrain_stops_zone(position, a, b)


@remembered
def units_covering(position: Pos, side: Side) -> Mapping[Hex, tuple[str, ...]]:
    """Each hex that a side's zones cover, with the units responsible."""
    return covering(
        position,
        (unit for unit in position.of(side) if has_zone(position, unit)),
        lambda a, b: not _stopped(position, a, b),
    )


@part
def zone(position: Pos, side: Side) -> frozenset[Hex]:
    return frozenset(units_covering(position, side))


@part
def zones_against_moving(position: Pos, unit: Unit) -> frozenset[Hex]:
    """The hexes that stop this unit. Friends in them make no difference (5.4B)."""
    return frozenset() if unit.is_ship else zone(position, enemy_of(unit.side))


@part
def zones_against_supply(position: Pos, side: Side) -> frozenset[Hex]:
    return zone(position, enemy_of(side)) - held_by(position, side)


@part
def zones_against_retreat(position: Pos, unit: Unit) -> frozenset[Hex]:
    return zone(position, enemy_of(unit.side)) - held_by(position, unit.side)


def enemies_covering(position: Pos, side: Side, hex_: Hex) -> tuple[str, ...]:
    """The enemies of `side` whose zones cover a hex."""
    return units_covering(position, enemy_of(side)).get(hex_, ())


def zone_of(culprits: tuple[str, ...]) -> str:
    return f"the zone of {listed(culprits)}" if culprits else "an enemy zone"


def gaps_in_zones(position: Pos, side: Side, path: Iterable[Hex]) -> list[Reason]:
    """Why hexes on a path are free of zones, though an enemy of `side` stands next to them."""
    covered, reasons = zone(position, enemy_of(side)), []
    for hex_ in path:
        for near in position.board.neighbours.get(hex_, ()):
            watching = any(unit.side != side and has_zone(position, unit) for unit in position.at(near))
            if watching and hex_ not in covered and (reason := _stopped(position, near, hex_)):
                reasons.append(reason)
    return list(dict.fromkeys(reasons))


def explain_zones(position: Pos, side: Side) -> Ruling[frozenset[Hex]]:
    hexes, reasons = zone(position, side), []
    for hex_, stack in sorted(position.stacks.items()):
        own = [unit for unit in stack if unit.side == side]
        if ships := ids(unit for unit in own if unit.is_ship and not has_zone(position, unit)):
            reasons.append(Reason("5.1D", f"Ships have no zone: {listed(ships)} covers nothing.", units=ships))
        if units := ids(unit for unit in own if has_zone(position, unit)):
            covered = sorted(h for h in position.board.neighbours[hex_] if not _stopped(position, hex_, h))
            text = f"From {hex_}, the zone of {listed(units)} covers {listed(covered) or 'no hex'}."
            reasons.append(Reason("5.1A", text, units=units))
            stops = {h: _stopped(position, hex_, h) for h in position.board.neighbours[hex_]}
            reasons += [reason for reason in stops.values() if reason]
            if position.board.terrain[hex_] == "urban" and covered:
                reasons.append(Reason("5.2B", f"The zone reaches out of the town in {hex_} as usual.", units=units))
    if doubled := sorted(
        h for h, by in units_covering(position, side).items() if len({position.units[u].hex for u in by}) > 1
    ):
        reasons.append(Reason("5.1B", f"Zones overlap in {listed(doubled)}; two count no more than one."))
    if shared := sorted(hexes & zone(position, enemy_of(side))):
        reasons.append(Reason("5.1C", f"Both sides cover {listed(shared)}, and neither zone cancels the other."))
    return Ruling(hexes, tuple(dict.fromkeys(reasons)) or (Reason("5.1A", f"The {side} has no unit on the map."),))
