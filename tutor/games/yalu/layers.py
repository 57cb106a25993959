"""Map overlays, and the tracks beside the map."""

from functools import partial

from tutor.engine.look import Line, MapLayer, Marks, Tint
from tutor.engine.position import Side
from tutor.engine.ruling import Ruling
from tutor.engine.words import counted
from tutor.games.yalu.attack_supply import asp_left
from tutor.games.yalu.components import COMMUNIST, UN, Pos, forces
from tutor.games.yalu.dates import date
from tutor.games.yalu.supply import in_supply, network, trace
from tutor.games.yalu.victory import counting_hexes, standing
from tutor.games.yalu.weather import air_left, spelled
from tutor.games.yalu.zones import zone

_LINES_SHOWN = 6


def zone_marks(side: Side, position: Pos, picked: tuple[str, ...] = ()) -> Marks:
    tint: Tint = "zone-1" if side == UN else "zone-2"
    return Marks(tuple((h, tint) for h in sorted(zone(position, side))))


def line_marks(traced: Ruling[bool]) -> Marks:
    """A traced line, a link at a time, or what cuts it."""
    paths = [reason for reason in traced.reasons if len(reason.path) > 1]
    lines = (Line(r.path, "supply", "road" if r.hexes else counted(len(r.path) - 1, "hex")) for r in paths)
    return Marks(tuple((h, "fault") for reason in traced.faults for h in reason.hexes), lines=tuple(lines))


def supply_marks(side: Side, position: Pos, picked: tuple[str, ...]) -> Marks:
    """The badge on a counter is how it is marked; the tag under it is whether it could trace now."""
    net, units = network(position, side), forces(position, side)
    marks = Marks(tuple((h, "source" if h in net.sources else "road-source") for h in net.roads.costs))
    drawn = [unit for unit in units if unit.id in picked] or list(units) * (len(units) <= _LINES_SHOWN)
    for unit in drawn:
        marks |= line_marks(trace(position, unit))
    tagged = (unit for unit in units if unit in drawn or unit.isolated or not in_supply(position, unit))
    return marks | Marks(tags={unit.id: "line open" if in_supply(position, unit) else "no line" for unit in tagged})


def range_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    """What the picked ships and artillery could bombard; with none picked, all of them."""
    every = [unit for unit in position.units.values() if unit.is_ship or unit.type == "artillery"]
    guns, board = [unit for unit in every if unit.id in picked] or every, position.board
    covered = (
        h for h in board.terrain if any(0 < board.distance(u.hex, h) <= (u.cf if u.is_ship else 1) for u in guns)
    )
    return Marks(tuple((h, "range") for h in covered))


def victory_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    return Marks(tuple((h, "range") for h in sorted(counting_hexes(position))))


LAYERS = {
    "communist-zones": MapLayer("Communist zones", partial(zone_marks, COMMUNIST)),
    "un-zones": MapLayer("UN zones", partial(zone_marks, UN)),
    "communist-supply": MapLayer("Communist supply", partial(supply_marks, COMMUNIST)),
    "un-supply": MapLayer("UN supply", partial(supply_marks, UN)),
    "ranges": MapLayer("Ranges", range_marks),
    "victory": MapLayer("Hexes that count", victory_marks),
}


def status(position: Pos) -> tuple[tuple[str, str], ...]:
    state = position.state
    found = [("Date", date(position)), ("Weather", spelled(state.weather))]
    found += [("ASP", str(asp_left(position))), ("UN air", str(air_left(position)))]
    found += [("Conscripts waiting", str(state.conscripts))] * bool(state.conscripts)
    found += [("Ridgway", state.ridgway.replace("-", " "))] * (state.ridgway != "waiting")
    if any(unit.hex in counting_hexes(position) for unit in forces(position, COMMUNIST)):
        found.append(("Factors south of the 38th", str(standing(position).value.points)))
    return tuple(found)
