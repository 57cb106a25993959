"""Map overlays, and the status strip."""

from functools import partial

from tutor.engine.look import MapLayer, Marks
from tutor.engine.position import Side
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.stacks import ground_units
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import towns
from tutor.games.korea95.questions.marks import line_marks, victory_marks
from tutor.games.korea95.rules.air_points import air_left
from tutor.games.korea95.rules.helicopters import air_defenses
from tutor.games.korea95.rules.militia import militia
from tutor.games.korea95.rules.supply import hexes_in_radius, is_supplied, network, sources, trace
from tutor.games.korea95.rules.victory import standing

_LINES_SHOWN = 6


def supply_marks(side: Side, position: Pos, picked: tuple[str, ...]) -> Marks:
    found, units = sources(position, side), ground_units(position, side)
    marks = Marks(tuple((h, "source" if h in found else "road-source") for h in network(position, side).costs))
    drawn = [unit for unit in units if unit.id in picked] or list(units) * (len(units) <= _LINES_SHOWN)
    for unit in drawn:
        marks |= line_marks(trace(position, unit)) | Marks(tags={unit.id: "supplied"})
    return marks | Marks(tags={unit.id: "unsupplied" for unit in units if not is_supplied(position, unit)})


def militia_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    manned = {h: side for h, side in sorted(towns(position).items()) if militia(position, h, side)}
    notes = {h: str(militia(position, h, side)) for h, side in manned.items()}
    return Marks(tuple((h, "held-1" if side == SOUTH else "held-2") for h, side in manned.items()), notes)


def helicopter_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    """The picked helicopters' radius, or else the first one's, and the hexes that would fire."""
    fleet = [unit for unit in position.units.values() if unit.is_helicopter]
    shown = [unit for unit in fleet if unit.id in picked] or fleet[:1]
    firing, near = air_defenses(position), {h for unit in shown for h in hexes_in_radius(position, unit.hex, unit.ma)}
    return Marks(tuple((h, "fault" if h in firing else "range") for h in sorted(near)))


LAYERS = {
    "north-supply": MapLayer("North supply", partial(supply_marks, NORTH)),
    "south-supply": MapLayer("South supply", partial(supply_marks, SOUTH)),
    "militia": MapLayer("Militia", militia_marks),
    "helicopters": MapLayer("Helicopter radius", helicopter_marks),
    "victory": MapLayer("Urban hexes", victory_marks),
}


def status(position: Pos) -> tuple[tuple[str, str], ...]:
    state, found = position.state, []
    if state.air_points is not None:
        found.append(
            (
                "Air points",
                f"{air_left(position)}" + f" ({state.interdiction} for interdiction)" * bool(state.interdiction),
            )
        )
    if at_sea := [a.unit.id for a in state.waiting if a.by in ("sea", "evacuated", "held")]:
        found.append(("At sea", listed(at_sea)))
    if position.board.name:
        found.append(("South's urban hexes", str(standing(position).value.points)))
    return tuple(found)
