"""Drills on what a path costs, and on overruns."""

from collections.abc import Iterator
from fractions import Fraction

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.grid import Hex
from tutor.games.forgotten_war.model.counters import Mobility, Unit
from tutor.games.forgotten_war.rules.series.movement import judge_move
from tutor.games.forgotten_war.rules.series.overrun import OVERRUN_COST
from tutor.games.forgotten_war.teaching.drills.sector import WINTER, Sector, chart_extract, dated, moves_by

_MOBILITIES: tuple[Mobility, ...] = ("leg", "track", "truck")
_RIVERS = ("river-or-hex", "roads-pay-for-rivers", "rivers-never-freeze")
_HINTS = (
    "Read the column for the way that the unit moves.",
    "Off the road, add the hexside to the hex. Along a road, track or railroad, pay its rate alone.",
)


def _march(sector: Sector) -> tuple[Unit, tuple[Hex, ...]]:
    """A unit, and an eastward path over whatever the drill calls for."""
    west, east = sector.spot((3, 3), (3, 3)), sector.spot((4, 4), (2, 3))
    if sector.needs(*_RIVERS, otherwise=0.3):
        sector.river("minor-river", west, east)
        if sector.needs("rivers-never-freeze", otherwise=0.1):
            sector.day = WINTER
    sector.hills(3 + sector.level)
    bridged = sector.brief.aim[0].name == "roads-pay-for-rivers"
    way: tuple[Hex, ...] = ()
    if sector.needs("rail-is-no-road", "roads-pay-for-rivers", otherwise=0.4):
        kind = "rail" if sector.brief.wants("rail-is-no-road") else sector.pick(("road", "road", "track"))
        ends = sector.spot((1, 1)), sector.spot((sector.columns,) * 2)
        way = sector.way(kind, ends[0], *((west, east) if bridged else (east,)), ends[1])
    start = sector.pick(h for h in sector.around(west) if sector.column(h) < sector.column(west))
    path = [west, east]
    for _ in range(sector.level - 1):
        onward = [h for h in sector.around(path[-1]) if sector.column(h) > sector.column(path[-1])]
        path.append(sector.pick([h for h in onward if h in way] or onward))
    mobility = sector.pick(_MOBILITIES[sector.brief.wants("leg-costs-for-all") :])
    unit = sector.mover(mobility, start, mode="move", fuelled=mobility != "leg")
    return unit, tuple(path)


@maker("move", "cost", f"leg-costs-for-all rail-is-no-road {' '.join(_RIVERS)}", *_HINTS, tries=8)
def cost(brief: Brief) -> Iterator[Draft]:
    sector = Sector(brief)
    unit, path = _march(sector)
    position = sector.position("movement")
    if judge_move(position, unit, path).value.legal:
        asked = f"{unit.id} has {moves_by(unit)}. What does {route_words((unit.hex, *path))} cost it?"
        yield (
            position,
            {"unit": unit.id, "path": path},
            f"{dated(position)}{asked} {chart_extract(position, *_MOBILITIES)}",
        )


@maker(
    "move",
    "legal",
    "no-free-hex leg-costs-for-all",
    _HINTS[0],
    "A move of just one hex is allowed whatever it costs, unless the terrain is prohibited.",
    tries=4,
)
def affording(brief: Brief) -> Iterator[Draft]:
    sector, one_hex = Sector(brief), brief.aim[0].name == "no-free-hex"
    start = sector.middle()
    unit = sector.tanks(sector.side, start, fuelled=True, ma=sector.number(4, 5 if one_hex else 7))
    path = sector.walk(start, 1 if one_hex else 3)
    sector.hills(3)
    for hex_ in path:
        sector.patch("rough" if one_hex else sector.pick(("hills", "rough")), hex_, 2)
    if one_hex:
        sector.river("minor-river", start, path[0])
    sector.bystanders(start)
    position = sector.position("movement")
    asked = f"{unit.id} has fuel and {moves_by(unit)}. May it move {route_words((start, *path))}?"
    yield position, {"unit": unit.id, "path": path}, f"{dated(position)}{asked} {chart_extract(position, *_MOBILITIES)}"


@maker(
    "attack",
    "legal",
    "overrun-by-road overrun-pays-terrain",
    f"An overrun costs {OVERRUN_COST} MP, whatever the terrain.",
    f"Price the target's hex and hexside without the road. More than {OVERRUN_COST}, and it cannot be overrun.",
    tries=3,
)
def overrunning(brief: Brief) -> Iterator[Draft]:
    sector, barred = Sector(brief), brief.aim[0].name == "overrun-by-road"
    way = sector.way_across()
    start, target = way[2:4]
    sector.hills(2, (target,))
    sector.patch(sector.pick(("low-hills", "hills", "rough")), target, 3)
    if barred:
        sector.river("minor-river", start, target)
    spent = sector.number(2, 3)
    unit = sector.tanks(sector.side, start, fuelled=True, spent=Fraction(spent), moved=True, start=way[0])
    foe = sector.regiment(sector.foe, target)
    sector.bystanders(target)
    position = sector.position("movement")
    asked = f"{unit.id} has fuel and supply, and has spent {spent} of its {moves_by(unit)}. May it overrun {foe.id}?"
    arguments = {"attackers": (unit.id,), "targets": (target,), "overrun": True}
    yield position, arguments, f"{dated(position)}{asked} {chart_extract(position, 'track')}"


TOPIC = Topic("movement", "Movement", (cost, affording, overrunning))
