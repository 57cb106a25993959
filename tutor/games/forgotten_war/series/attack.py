"""OCS 8.1 and 9.1: who may attack or overrun what."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.components import Pos, Unit, enemy_of, troops
from tutor.games.forgotten_war.series import stacking
from tutor.games.forgotten_war.series.charts import TWELFTHS
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.control import closures_for
from tutor.games.forgotten_war.series.movement import slowed
from tutor.games.forgotten_war.series.strength import allowance
from tutor.games.forgotten_war.series.terrain import (
    ALL,
    crossing,
    off_road,
    passable,
    points,
    roads,
    spelled,
    terrains,
    why_impassable,
)
from tutor.games.forgotten_war.series.zones import attack_capable

OVERRUN_COST = 3


@dataclass(frozen=True)
class Battle:
    """What is left empty is chosen as its owner most likely would."""

    attackers: tuple[str, ...]
    target: Hex
    kind: Literal["regular", "overrun", "beach"] = "regular"
    lead: str = ""
    defence_lead: str = ""
    terrain: str = ""
    """The defender's own, which also sets the table's line."""
    against: Mapping[Hex, str] = field(default_factory=dict)
    """The terrain or hexside that each attacking stack faces."""
    unpaid: frozenset[str] = frozenset()
    """Defenders with no combat supply."""


def defenders_of(position: Pos, battle: Battle) -> tuple[Unit, ...]:
    return troops(position, battle.target, enemy_of(position.units[battle.attackers[0]].side))


def battle_marks(position: Pos, battle: Battle) -> Marks:
    hexes = dict.fromkeys(unit.hex for unit in position.named(battle.attackers))
    return Marks(
        ((battle.target, "target"),),
        lines=tuple(Line((h, battle.target), "attack") for h in hexes if h != battle.target),
    )


@part
def attacker_faults(position: Pos, unit: Unit, target: Hex) -> Iterator[Reason]:
    if not unit.is_ashore:
        yield bars("9.1", f"{unit.id} is not ashore on the map.", units=[unit.id])
    elif not attack_capable(position, unit):
        cause = f"is in {unit.marker.title()} Mode" if unit.is_attack_type and unit.marker else "has no attack strength"
        yield bars("4.4", f"{unit.id} {cause}, so it cannot attack.", units=[unit.id])
    elif target not in position.board.neighbours[unit.hex]:
        yield bars("9.1", f"{unit.id} is not next to {target}.", [target], [unit.id])
    elif not passable(position, unit.hex, target, unit.face_mobility):
        yield bars("9.1f", f"{unit.id} could not move into {target}, so it cannot attack it.", [target], [unit.id])
        yield from why_impassable(position, unit.hex, target, unit.face_mobility, unit.id)
    elif not roads(position, unit.hex, target):
        rows = position.charts["terrain-combat"].rows
        for row in filter(None, (*terrains(position, target), crossing(position, unit.hex, target))):
            if rows[row][unit.combat_class].value.road_only:
                yield bars(
                    "9.1f", f"The chart lets {unit.id} attack {spelled(row)} only along a road.", [target], [unit.id]
                )
    for closure in closures_for(position, unit):
        if closure.to_fire and target in closure.hexes:
            yield fault(closure.rule, closure.text, [target], [unit.id])


@part
def overrun_faults(position: Pos, stack: Sequence[Unit], target: Hex) -> Iterator[Reason]:
    here, side = stack[0].hex, stack[0].side
    if len({(unit.hex, unit.start or unit.hex) for unit in stack}) > 1:
        yield bars(
            "8.1", f"{listed(ids(stack))} did not begin this phase in one hex and move together.", units=ids(stack)
        )
    if stacking.stacked(position, here, side) > stacking.limit(position):
        yield bars("4.8", f"{here} is overstacked, so no overrun can start there.", [here])
    for unit in stack:
        left, cost = (
            allowance(position, unit).value - unit.spent,
            off_road(position, unit.hex, target, unit.face_mobility),
        )
        busted = TWELFTHS * (target in slowed(position, side, unit.face_mobility))
        if unit.marker == "dg":
            yield bars("5.10", f"{unit.id} is disorganized, so it cannot overrun.", units=[unit.id])
        elif left < OVERRUN_COST:
            yield bars(
                "8.1a", f"An overrun costs 3 MP, and {unit.id} has {figure(max(left, Fraction(0)))}.", units=[unit.id]
            )
        if cost is None or cost + busted > OVERRUN_COST * TWELFTHS:
            price = "more than it has" if cost is None or cost == ALL else f"{figure(points(cost + busted))} MP"
            text = f"Without roads or bridges {target} would cost {unit.id} {price}, and an overrun allows 3 at most."
            yield bars("8.1b", text, [target], [unit.id])


def judge_attack(position: Pos, battle: Battle) -> Ruling[bool]:
    """All but supply, and whose turn it is."""
    attackers = position.named(battle.attackers)
    if len({unit.side for unit in attackers}) != 1:
        return verdict([bars("9.1", "An attack needs attackers, all of one side.")])
    if not (defenders := defenders_of(position, battle)):
        return verdict([bars("9.1", f"There is no enemy combat unit in {battle.target}.", [battle.target])])
    faults = [reason for unit in attackers for reason in attacker_faults(position, unit, battle.target)]
    if battle.kind == "overrun" and not faults:
        faults += overrun_faults(position, attackers, battle.target)
    rule, deed = ("8.0", "Overrun") if battle.kind == "overrun" else ("9.1", "Attack")
    text = f"{deed} by {listed(battle.attackers)} on {battle.target}, where all defend: {listed(ids(defenders))}."
    return verdict(faults or [says(rule, text, [battle.target], battle.attackers)])
