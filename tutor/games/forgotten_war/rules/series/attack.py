"""OCS 9.1: who may attack what."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.combat_supply import supply_attack, supply_defence
from tutor.games.forgotten_war.rules.series.control import closures_for
from tutor.games.forgotten_war.rules.series.fuel import fuel_up
from tutor.games.forgotten_war.rules.series.movers import turn_faults
from tutor.games.forgotten_war.rules.series.overrun import overrun_faults
from tutor.games.forgotten_war.rules.series.terrain import crossing, passable, roads, spelled, terrains, why_impassable
from tutor.games.forgotten_war.rules.series.turn import idle_faults
from tutor.games.forgotten_war.rules.series.zones import attack_capable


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
    rule, kind = ("8.0", "Overrun") if battle.kind == "overrun" else ("9.1", "Attack")
    text = f"{kind} by {listed(battle.attackers)} on {battle.target}, where all defend: {listed(ids(defenders))}."
    return verdict(faults or [says(rule, text, [battle.target], battle.attackers)])


def supply_faults(position: Pos, battle: Battle) -> Iterator[Reason]:
    units = position.named(battle.attackers)
    if battle.kind == "overrun":
        fuelled = fuel_up(position, units)
        yield from fuelled.faults or supply_attack(fuelled.value, units, battle.attackers).faults
    else:
        yield from supply_attack(position, units).faults


def judge_attack_now(position: Pos, battle: Battle) -> Iterator[Reason]:
    """With supply, and whose turn it is."""
    units = position.named(battle.attackers)
    if battle.kind == "overrun":
        faults = list(turn_faults(position, units))
    else:
        faults = list(idle_faults(position, units))
        faults += [bars("9.1", f"{u.id} has attacked once in this segment.", units=[u.id]) for u in units if u.fought]
        if battle.target in position.state.attacked:
            faults.append(bars("9.1", f"{battle.target} has been attacked once in this segment.", [battle.target]))
    ruling = judge_attack(position, battle)
    yield from faults or ruling.faults or list(supply_faults(position, battle)) or ruling.reasons


def foreseen(position: Pos, battle: Battle) -> Battle:
    """With the defender paying for all the supply that it can."""
    defenders = defenders_of(position, battle)
    return replace(battle, unpaid=frozenset(ids(defenders)) - supply_defence(position, defenders).value[1])
