"""The board, and who is where."""

from tutor.engine.grid import Hex, Hexside, hexside
from tutor.engine.position import Side, remembered
from tutor.games.macarthur.model.counters import Unit
from tutor.games.macarthur.model.state import Pos

ZONES = {1: "Zone I", 2: "Zone II", 3: "Zone III", 4: "Zone IV", 5: "Zone V"}
LANDING_AREA, ARROW = "landing-area", "arrow"


def garrison(position: Pos, town: Hex) -> tuple[Unit, ...]:
    """The units in a town, leaving out those that have marched out to attack."""
    return tuple(unit for unit in position.at(town) if not unit.attacking)


@remembered
def held_by(position: Pos, side: Side) -> frozenset[Hex]:
    return frozenset(unit.hex for unit in position.units.values() if unit.side == side and not unit.attacking)


@remembered
def roads_held_by(position: Pos, side: Side) -> frozenset[Hexside]:
    return frozenset(hexside(unit.hex, unit.attacking) for unit in position.of(side) if unit.attacking)


def attackers_of(position: Pos, town: Hex) -> tuple[Unit, ...]:
    return tuple(unit for unit in position.units.values() if unit.attacking == town)


def under_attack(position: Pos, by: Side) -> list[Hex]:
    return sorted({unit.attacking for unit in position.of(by) if unit.attacking})


def is_sea(position: Pos, place: Hex) -> bool:
    return position.board.terrain[place] == LANDING_AREA


def towns_next_to(position: Pos, place: Hex) -> list[Hex]:
    return [town for town in position.board.neighbours[place] if not is_sea(position, town)]


def town_named(position: Pos, name: str) -> Hex:
    """A town that the rules name, as this board spells it; the name itself if the board lacks it."""
    if name in position.board:
        return name
    return next((town for town in position.board.terrain if town.casefold() == name.casefold()), name)


def zone_of(position: Pos, place: Hex) -> int:
    return next((zone for zone in ZONES if place in position.board.place(f"zone-{zone}")), 0)
