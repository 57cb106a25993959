"""Section 13: bombardment and interdiction."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal

from tutor.engine.dice import ONE_DIE
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import counted, listed, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.counters import COMMUNIST, Unit, names
from tutor.games.yalu.model.geography import bridge_between
from tutor.games.yalu.model.state import Pos, guerrilla_hexes, troops
from tutor.games.yalu.rules import support
from tutor.games.yalu.rules.guerrillas import out_of_harm
from tutor.games.yalu.rules.weather import weather_name

RAID_ROLL, SUNNY_RAID_ROLL = 1, 2
"""The highest roll that destroys an ASP."""

DAMAGE_ROLLS = (1, 2)
"""What damages a railroad or a bridge in the Classic game. Deluxe names no roll."""

Mission = Literal["bombard", "raid", "cut-road", "cut-rail", "cut-bridge"]
INTERDICTIONS = ("cut-road", "cut-rail", "cut-bridge")


@part
def second_target(position: Pos, unit: Unit, hexes: Sequence[Hex]) -> Reason | None:
    """Why a ship that has split its factor cannot interdict here too."""
    text = f"{unit.id} has already attacked a target in {listed(hexes, 'or')}, and may have only one in a hex."
    return fault("13.7.2", text, hexes, [unit.id], "our reading") if set(hexes) & set(unit.aimed) else None


@part
def under_bombs(position: Pos, hex_: Hex) -> tuple[Unit, ...]:
    """The units that a troop attack rolls against."""
    return troops(position, hex_, COMMUNIST)


@part
def judge_repeating(position: Pos, hex_: Hex) -> Reason:
    return Reason("13.4", f"{hex_} is bombarded, and may be again in this phase.", (hex_,))


@part
def can_fly_mission(position: Pos, unit: Unit, mission: Mission, hexes: Sequence[Hex]) -> Reason:
    who = (unit.id,)
    if why := support.spent(position, unit, offensive=True):
        return why
    if unit.type == "tank" or (not unit.is_ship and mission != "bombard"):
        return fault(
            "13.1", f"{unit.id} cannot do that: tanks never bombard, and artillery only shells troops.", units=who
        )
    if mission == "raid":
        return Reason("13.6.1", f"{unit.id} may attack ASP from wherever it is.", units=who)
    if mission != "bombard" and (again := second_target(position, unit, hexes)):
        return again
    if unit.is_ship:
        return support.naval_range(position, unit, hexes)
    near = support.in_range(position, unit, hexes[0])
    return Reason("13.5.1", f"{unit.id} can shell only a hex next to it.", tuple(hexes), who, fault=not near)


def _judge_target(position: Pos, mission: Mission, hexes: Sequence[Hex]) -> Reason:
    if mission == "raid":
        return Reason("13.6.1", "An attack on ASP has no target hex.", fault=bool(hexes))
    if len(hexes) != (2 if mission == "cut-bridge" else 1):
        return fault("13.1", "Name one hex, or for a bridge the two that it joins.", hexes)
    if mission == "bombard":
        if under_bombs(position, hexes[0]):
            return judge_repeating(position, hexes[0])
        if hexes[0] in guerrilla_hexes(position):
            return out_of_harm(position, hexes[0])
        return fault("13.5.1", f"{hexes[0]} holds no Communist troops to bombard.", hexes)
    what = mission.removeprefix("cut-")
    there = bridge_between(position, *hexes) if what == "bridge" else hexes[0] in position.board.links(what)
    text = f"The target is the {what} at {listed(hexes)}." if there else f"There is no {what} at {listed(hexes)}."
    return Reason("13.7.1", text, tuple(hexes), fault=not there)


def judge_mission(
    position: Pos, mission: Mission, units: Sequence[Unit], air: int, hexes: Sequence[Hex]
) -> Iterable[Reason]:
    yield (target := _judge_target(position, mission, hexes))
    if not target.fault:
        yield from (can_fly_mission(position, unit, mission, hexes) for unit in units)
    yield from support.judge_air(position, air)
    if not (units or air):
        yield fault("13.1", "Pick artillery or ships, or give a number of air units.")
    elif units:
        yield Reason("13.2", f"Having bombarded, {names(units)} cannot support an attack this turn.", units=ids(units))


@part
def shelter(position: Pos, hex_: Hex) -> Ruling[int]:
    found = cell(position, "terrain", position.board.terrain[hex_], "bombardment")
    text = f"{hex_} is {position.board.terrain[hex_]}."
    return Ruling(
        int(found.value), (Reason("13.5.2", text, (hex_,), caveat=found.caveat, amount=signed(int(found.value))),)
    )


def troop_sheet(position: Pos, hex_: Hex, factors: int) -> Worksheet:
    chart, drm = position.charts["bombardment"], shelter(position, hex_).value
    column = max((name for name in chart.spec.columns if int(name) <= max(factors, 1)), key=int)
    rows = [chart.row_for(die + drm) for die in ONE_DIE]
    results = [chart.rows[row][column].value for row in rows]
    chances = {name: Fraction(results.count(name), len(rows)) for name in ("D", "N", "none") if name in results}
    caveat = max(chart.rows[row][column].caveat for row in rows)
    total = Reason("13.5.2", f"{counted(factors, 'factor')} in all: one die is rolled for each unit in the hex.")
    sums = (Sum("Column", column, (total,)), Sum("Added to the die", signed(drm), shelter(position, hex_).reasons))
    return Worksheet(sums, chances, "For each unit", caveat, "bombardment", column, tuple(dict.fromkeys(rows)))


@part
def raid_number(position: Pos) -> Ruling[int]:
    """The highest roll that destroys an ASP."""
    most = SUNNY_RAID_ROLL if position.state.weather == "sunny" else RAID_ROLL
    text = f"In {weather_name(position.state.weather)} weather each factor destroys an ASP on {most} or less."
    return Ruling(most, (Reason("13.6.2", text),))


def wreck(position: Pos, target: str) -> Pos:
    """`target` is a rail hex, or a bridge's hexside."""
    kind = "rail-break" if target in position.board else "damaged-bridge"
    return position.with_markers(kind, {*position.marked(kind), target})
