"""Misreadings of what a step costs, and of which hexes can be overrun."""

from collections.abc import Callable, Iterator, Sequence

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import Mobility, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.movement import gets_one_hex
from tutor.games.forgotten_war.rules.series.overrun import OVERRUN_COST, overrun_faults, too_hard_to_overrun
from tutor.games.forgotten_war.rules.series.strength import allowance
from tutor.games.forgotten_war.rules.series.terrain import (
    crossing,
    in_mp,
    is_frozen,
    off_road,
    one_way,
    roads,
    row_cost,
)

_TOPICS = ("movement",)
_Cost = Callable[[Pos, Hex, Hex, Mobility, bool], int | None]
_Faults = Callable[[Pos, Sequence[Unit], Hex], Iterator[Reason]]


def _river(position: Pos, a: Hex, b: Hex, mobility: Mobility) -> int:
    side = crossing(position, a, b)
    return (row_cost(position, side, mobility) or 0) if side and side.endswith("river") else 0


def _unbridged(usual: _Cost, position: Pos, a: Hex, b: Hex, mobility: Mobility, bridged: bool = False) -> int | None:
    cost = usual(position, a, b, mobility, bridged)
    if cost is None or bridged or not roads(position, a, b):
        return cost
    return min(cost + _river(position, a, b, mobility), off_road(position, a, b, mobility, bridged) or cost)


def _dearer(usual: _Cost, position: Pos, a: Hex, b: Hex, mobility: Mobility, bridged: bool = False) -> int | None:
    cost, river = usual(position, a, b, mobility, bridged), _river(position, a, b, mobility)
    return cost if cost is None or bridged else max(cost - river, river)


def _no_rail(usual: _Cost, position: Pos, a: Hex, b: Hex, mobility: Mobility, bridged: bool = False) -> int | None:
    if set(roads(position, a, b)) == {"rail"}:
        return off_road(position, a, b, mobility, bridged)
    return usual(position, a, b, mobility, bridged)


def _by_road(usual: Callable[[Pos, Unit, Hex], bool], position: Pos, unit: Unit, target: Hex) -> bool:
    return usual(position, unit, target) and not roads(position, unit.hex, target)


def _plus_terrain(usual: _Faults, position: Pos, stack: Sequence[Unit], target: Hex) -> Iterator[Reason]:
    yield from usual(position, stack, target)
    for unit in stack:
        cost = OVERRUN_COST + in_mp(off_road(position, unit.hex, target, unit.face_mobility) or 0)
        if allowance(position, unit).value - unit.spent < cost:
            yield bars("8.1a", f"{unit.id} cannot pay for the overrun and the hex.")


MISREADINGS = (
    Misreading(
        "leg-costs-for-all",
        "Terrain costs the same for every unit",
        "OCS 6.2",
        _TOPICS,
        "You read the Leg column for a unit on tracks or trucks.",
        "The chart has a column for each of Leg, Track and Truck. Use the one for the side that is face up.",
        off_road.amended(lambda usual, p, a, b, mobility, bridged=False: usual(p, a, b, "leg", bridged)),
    ),
    Misreading(
        "river-or-hex",
        "A step costs the river or the hex, whichever is dearer",
        "OCS 6.2",
        _TOPICS,
        "You paid for the river or for the hex beyond it, but not for both.",
        "Off the road, a hexside's cost is added to the hex's. It is only in combat that the defender picks one of them.",
        off_road.amended(_dearer),
    ),
    Misreading(
        "roads-pay-for-rivers",
        "A river costs extra on a road too",
        "OCS 6.2a",
        _TOPICS,
        "You added the river's cost to a step along a road, track or railroad.",
        "Along any of those, its own rate is the whole cost. It stands in for the hexside as well as the hex.",
        one_way.amended(_unbridged),
    ),
    Misreading(
        "rail-is-no-road",
        "A railroad is of use only to trains",
        "OCS 6.2a",
        _TOPICS,
        "You paid for the terrain on a step along a railroad.",
        "Anyone may march or drive along a railroad. It is a kind of road, with a rate of its own on the chart.",
        one_way.amended(_no_rail),
    ),
    Misreading(
        "rivers-never-freeze",
        "Rivers cost the same all year",
        "1.2a",
        _TOPICS,
        "You used the Minor River row in winter.",
        "Rivers and lakes are frozen in December, January and February. The chart has other rows for them then.",
        is_frozen.amended(lambda usual, p: False),
    ),
    Misreading(
        "no-free-hex",
        "A unit cannot enter a hex that costs more than it has",
        "OCS 6.1c",
        _TOPICS,
        "You refused a move of one hex because it costs more MP than the unit has.",
        "A unit that can move at all may always move a single hex. Only prohibited terrain and its mode's limits stop it.",
        gets_one_hex.amended(lambda usual, p, unit: False),
    ),
    Misreading(
        "overrun-by-road",
        "A road opens any hex to an overrun",
        "OCS 8.1b",
        _TOPICS,
        f"You used the road to bring the target's cost down to {OVERRUN_COST} MP or less.",
        f"For an overrun, price the hex and the hexside as if there were no road or bridge. They must come to {OVERRUN_COST} at most.",
        too_hard_to_overrun.amended(_by_road),
    ),
    Misreading(
        "overrun-pays-terrain",
        f"An overrun costs {OVERRUN_COST} MP and the terrain",
        "OCS 8.1a",
        _TOPICS,
        f"You added the target's terrain cost to the {OVERRUN_COST} MP of an overrun.",
        f"An overrun costs a flat {OVERRUN_COST} MP. The terrain only decides whether it is allowed.",
        overrun_faults.amended(_plus_terrain),
    ),
)
