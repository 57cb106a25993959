"""Misreadings of section 9."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.chart import Cell
from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.words import figure, spelled
from tutor.games.inchon.model.charts import FOOT_ROAD_COST, MECH_ROAD_COST
from tutor.games.inchon.model.counters import Unit, enemy_of
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.model.terrain import FERRY_MARKERS
from tutor.games.inchon.rules.barriers import ferry_between
from tutor.games.inchon.rules.movement import by_road, cost_rows, ferry_takes, row_cost, sure_of_one_hex

_FOOT, _MECH = figure(FOOT_ROAD_COST), figure(MECH_ROAD_COST)

Rows = tuple[str, ...]


def _bridge_toll(usual: Callable[..., Rows], position: Pos, unit: Unit, a: Hex, b: Hex) -> Rows:
    rows = usual(position, unit, a, b)
    return (*rows, "minor-river") if "road" in rows and "minor-river" in position.board.between(a, b) else rows


def _hex_left(usual: Callable[..., Rows], position: Pos, unit: Unit, a: Hex, b: Hex) -> Rows:
    terrain = position.board.terrain
    return tuple(terrain[a] if row == terrain[b] else row for row in usual(position, unit, a, b))


def _hill_despite_road(usual: Callable[..., Rows], position: Pos, unit: Unit, a: Hex, b: Hex) -> Rows:
    uphill = position.board.terrain[b] == "hill"
    return tuple("hill" if row == "road" and uphill else row for row in usual(position, unit, a, b))


def _foot_column(usual: Callable[..., Cell], position: Pos, unit: Unit, row: str) -> Cell:
    return usual(position, unit if row == "road" else replace(unit, type="infantry"), row)


MISREADINGS = (
    Misreading(
        "free-first-hex",
        "A unit can always move one hex",
        "9.1C",
        ("movement",),
        "You allowed a first hex that the unit cannot pay for; 9.1C does not.",
        "Every hex has to be paid for in full, the first included. A unit with too few points stays where it is.",
        sure_of_one_hex.amended(lambda usual, p, unit: True),
    ),
    Misreading(
        "any-road-hex",
        "Any hex with a road in it costs the road rate",
        "9.6A",
        ("movement",),
        "You paid the road rate for a step that does not follow the road; 9.6A charges the terrain.",
        "The road rate holds only where the road crosses the hexside that the unit does. "
        "Joining a road from the side costs the hex's terrain.",
        by_road.amended(lambda usual, p, a, b: usual(p, a, b) or b in p.board.links("road")),
    ),
    Misreading(
        "rail-is-road",
        "Railroads work as roads",
        "9.6B",
        ("movement",),
        "You moved along the railroad at the road rate; under 9.6B it is no help.",
        "A unit on a railroad pays for the terrain as if the track were not there. "
        "Railroads matter only to NKPA supply and reinforcements.",
        by_road.amended(lambda usual, p, a, b: usual(p, a, b) or b in p.board.links("rail").get(a, ())),
    ),
    Misreading(
        "hills-despite-road",
        "Hills cost extra even on a road",
        "9.6A",
        ("movement",),
        "You paid for a hill while following the road; 9.6A charges the road rate alone.",
        "Along a road the terrain of the hex does not matter. "
        f"Each step costs {_FOOT}, or {_MECH} for a mechanized unit.",
        cost_rows.amended(_hill_despite_road),
    ),
    Misreading(
        "bridges-cost",
        "A minor river costs extra even on a road",
        "9.6A",
        ("movement",),
        "You paid for a river that the road bridges; as we read 9.6A, the road rate is the whole cost.",
        "A step along a road costs the road rate and nothing more. A minor river adds its cost only off the road.",
        cost_rows.amended(_bridge_toll),
    ),
    Misreading(
        "streams-are-free",
        "Minor rivers cost nothing to cross",
        "9.4A",
        ("movement",),
        "You crossed a minor river for nothing; the terrain chart adds a cost (9.4A).",
        "Off the road, a minor river's cost is added to that of the hex beyond. The terrain chart gives the amount.",
        cost_rows.amended(
            lambda usual, p, unit, a, b: tuple(row for row in usual(p, unit, a, b) if row != "minor-river")
        ),
    ),
    Misreading(
        "tanks-pay-as-foot",
        "Tanks cross country as cheaply as infantry",
        "9.4C",
        ("movement",),
        "You charged a mechanized unit the infantry's costs; 9.4C gives it a column of its own.",
        "Armor, mechanized infantry and self-propelled guns use the chart's mech column. "
        "Check the unit's type before you count.",
        row_cost.amended(_foot_column),
    ),
    Misreading(
        "roads-half-for-all",
        f"Roads cost everyone {_MECH}",
        "9.6A",
        ("movement",),
        f"You charged a unit on foot {_MECH} a road hex; 9.6A charges it {_FOOT}.",
        f"Only mechanized units pay {_MECH} along a road. Every other unit pays {_FOOT} a hex.",
        row_cost.amended(
            lambda usual, p, unit, row: usual(p, replace(unit, type="armor") if row == "road" else unit, row)
        ),
    ),
    Misreading(
        "pay-for-hex-left",
        "A step costs the terrain that it leaves",
        "9.1C",
        ("movement",),
        "You paid for the hexes that the unit left; 9.1C charges for those it enters.",
        "Each step costs what the hex being entered costs. The starting hex is never paid for.",
        cost_rows.amended(_hex_left),
    ),
    Misreading(
        "ferries-for-all",
        "Either side may use any ferry",
        "9.8A",
        (),
        "You used the other side's ferry; each side has only its own (9.7B, 9.8A).",
        f"The printed ferries carry NKPA units, and the {spelled(FERRY_MARKERS)} markers carry UN units. "
        "To the other side each is just river.",
        ferry_between.amended(lambda usual, p, side, a, b: usual(p, side, a, b) or usual(p, enemy_of(side), a, b)),
    ),
    Misreading(
        "tanks-ferry-alone",
        "Tanks need no engineer at a ferry",
        "9.8C",
        (),
        "You ferried a mechanized unit with no engineer at hand; 9.8C requires one.",
        "A UN mechanized unit crosses by ferry only while an engineer stands on one bank or the other. "
        "Units on foot need none.",
        ferry_takes.amended(lambda usual, *_: True),
    ),
)
