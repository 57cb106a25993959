"""OCS 18.3c and 18.3d: barrages on ships. In this game only planes make them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from tutor.engine.dice import TWO_DICE, chances_of
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import figure, listed, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.counters import CRAFT, Unit, enemy_of
from tutor.games.forgotten_war.model.series.charts import BARRAGE_COLUMNS, column_for
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.air import air_distance, mission_faults
from tutor.games.forgotten_war.rules.series.barrage import NEAR_BASE, NEAR_BASE_SHIFT, total_strength
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.rounding import rounded

AGAINST_SHIPS = 2
"""What a plane's barrage strength is multiplied by."""

Target = tuple[Unit, ...]
"""One ship, or all the landing craft in a hex."""


@dataclass(frozen=True)
class Bombing:
    strength: int
    shift: int
    column: str
    sheet: Worksheet


def targets_in(position: Pos, hex_: Hex, side: Side) -> list[Target]:
    """Of a side's ships."""
    ships = [unit for unit in position.at(hex_) if unit.is_ship and unit.side == side and not unit.box]
    craft = tuple(ship for ship in ships if ship.type in CRAFT)
    return [target for target in (craft, *((ship,) for ship in ships if ship not in craft)) if target]


def open_targets(position: Pos, hex_: Hex, side: Side) -> list[Target]:
    """Those that no barrage has been aimed at in this phase."""
    return [t for t in targets_in(position, hex_, side) if set(ids(t)).isdisjoint(position.state.targeted)]


def target_name(target: Target) -> str:
    return "the landing craft" if target[0].type in CRAFT else target[0].id


def judge_ship_strike(position: Pos, planes: Sequence[Unit], hex_: Hex) -> Iterator[Reason]:
    yield from (faults := list(mission_faults(position, planes, "barrage", hex_)))
    if faults:
        return
    enemy = enemy_of(planes[0].side)
    if heavy := ids(plane for plane in planes if plane.role == "strategic"):
        yield bars("14.1e", f"A strategic bomber never attacks ships, so {listed(heavy)} cannot.", units=heavy)
    elif not total_strength(position, planes):
        yield bars("10.0", "A barrage needs some barrage strength.", units=ids(planes))
    elif not targets_in(position, hex_, enemy):
        yield bars("18.3c", f"There is no enemy ship in {hex_}.", [hex_])
    elif not open_targets(position, hex_, enemy):
        yield bars("18.3c", f"Each ship in {hex_} has had its one barrage in this phase.", [hex_])
    else:
        yield says("18.3c", f"{listed(ids(planes))} will attack the ships in {hex_}.", [hex_], ids(planes))


def read_bombing(position: Pos, column: str, roll: int) -> Ruling[str]:
    chart = position.charts["barrage"]
    cell = chart.rows[chart.row_for(roll)][column].value
    text = f"{roll} in column {column} gives {'no effect' if cell == '-' else cell}"
    if cell == "[1/2]":
        return Ruling("DG", (says("18.3c", f"{text}, which from planes is DG."),))
    return Ruling(cell, (says("18.3c", f"{text}."),))


def weigh_bombing(position: Pos, planes: Sequence[Unit], target: Target) -> Bombing:
    names, raw, protection = tuple(BARRAGE_COLUMNS), total_strength(position, planes), target[0].protection
    strength = rounded(Fraction(raw * AGAINST_SHIPS, protection))
    near = all((air_distance(position, plane, target[0].hex) or 0) <= NEAR_BASE for plane in planes)
    shift = NEAR_BASE_SHIFT if near else 0
    column = names[min(column_for(BARRAGE_COLUMNS, strength) + shift, len(names) - 1)]
    doubled = f"The planes' {figure(raw)} points count {figure(raw * AGAINST_SHIPS)} against ships."
    divided = f"That is divided by the {protection} protection of {target_name(target)}."
    shifted = f"Only a base within {NEAR_BASE} hexes shifts a barrage on ships: {signed(shift) if near else 'none'}."
    lines = (
        says("18.3c", doubled, units=ids(planes), amount=f"×{AGAINST_SHIPS}", caveat=planes[0].caveat("strength")),
        says("18.3c", divided, units=ids(target), amount=f"÷{protection}", caveat=target[0].caveat("protection")),
    )
    sums = Sum("Barrage", str(strength), lines), Sum("Column", column, (says("18.3c", shifted),))
    chances = chances_of(lambda roll: read_bombing(position, column, roll).value, TWO_DICE)
    rows = tuple(position.charts["barrage"].rows)
    return Bombing(strength, shift, column, Worksheet(sums, chances, "Chances", "digest", "barrage", column, rows))


@part
def marked_after_second_dg(position: Pos) -> bool:
    """A second DG takes the marker off and scores a hit. Does that hit, like any other, bring a DG of its own?"""
    return True
