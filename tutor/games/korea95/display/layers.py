"""Map overlays, and the status strip."""

from tutor.engine.look import MapLayer, Marks
from tutor.engine.position import Side
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.stacks import ground_units
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import towns
from tutor.games.korea95.questions.marks import line_marks, victory_marks
from tutor.games.korea95.rules.helicopters import air_defenses, radius_of
from tutor.games.korea95.rules.militia import militia
from tutor.games.korea95.rules.supply import is_supplied, network, sources, trace
from tutor.games.korea95.rules.victory import standing
from tutor.kit.layers import Picked, picked_among, source_marks, supply_layers


def _sources(position: Pos, side: Side) -> Marks:
    return source_marks(network(position, side).costs, sources(position, side))


def militia_marks(position: Pos, picked: Picked) -> Marks:
    manned = {h: side for h, side in sorted(towns(position).items()) if militia(position, h, side)}
    notes = {h: str(militia(position, h, side)) for h, side in manned.items()}
    return Marks(tuple((h, "held-1" if side == SOUTH else "held-2") for h, side in manned.items()), notes)


def helicopter_marks(position: Pos, picked: Picked) -> Marks:
    """The picked helicopters' radius, or else the first one's, and the hexes that would fire."""
    fleet = [unit for unit in position.units.values() if unit.is_helicopter]
    shown = picked_among(fleet, picked, fleet[:1])
    firing, near = air_defenses(position), {h for unit in shown for h in radius_of(position, unit)}
    return Marks(tuple((h, "fault" if h in firing else "range") for h in sorted(near)))


LAYERS = {
    **supply_layers(
        (NORTH, SOUTH),
        sources=_sources,
        tracers=ground_units,
        supplied=is_supplied,
        trace=trace,
        line_marks=line_marks,
        tags=("supplied", "unsupplied"),
    ),
    "militia": MapLayer("Militia", militia_marks),
    "helicopters": MapLayer("Helicopter radius", helicopter_marks),
    "victory": MapLayer("Urban hexes", victory_marks),
}


def status(position: Pos) -> tuple[tuple[str, str], ...]:
    state, found = position.state, []
    if state.air_points is not None:
        share = f" ({state.interdiction} for interdiction)" if state.interdiction else ""
        found.append(("Air points", f"{state.air_points}{share}"))
    if at_sea := [arrival.unit.id for arrival in state.waiting if arrival.is_at_sea]:
        found.append(("At sea", listed(at_sea)))
    if position.board.name:
        found.append(("South's urban hexes", str(standing(position).value.points)))
    return tuple(found)
