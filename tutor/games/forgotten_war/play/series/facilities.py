"""OCS 10.0c: firing on a port or an air base."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.marks import barrage_marks
from tutor.games.forgotten_war.play.series.airfields import stand_down
from tutor.games.forgotten_war.play.series.barrage import gun_action, open_fire
from tutor.games.forgotten_war.rules.series.airfields import parked_planes
from tutor.games.forgotten_war.rules.series.barrage import timing_faults
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.facilities import (
    Facility,
    damage_facility,
    enemy_facilities,
    judge_shelling,
    read_strike,
    weigh_strike,
)
from tutor.games.forgotten_war.rules.series.losses import lose_step
from tutor.kit.menu import Action, Menu, logged, told


def strike_facility(position: Pos, firers: Sequence[Unit], target: Hex, kind: Facility) -> Steps[Pos]:
    """The roll and its result, once the barrage is paid for or flown."""
    strike, side = weigh_strike(position, firers, kind), firers[0].side
    yield Note(position, strike.sheet.reasons, sheet=strike.sheet)
    prompt, marks = "Roll one die on the Barrage vs Facility Table.", barrage_marks(position, ids(firers), target)
    die = yield Roll(position, side, prompt, "OCS 10.0c", marks=marks, sheet=strike.sheet)
    result = read_strike(position, strike.column, die.number, kind)
    yield Note(position, result.reasons, sheet=replace(strike.sheet, rows=(str(die.number),)))
    position = yield from logged(damage_facility(position, target, kind, result.value.hits))
    if kind == "air-base" and (needed := result.value.plane_roll):
        for plane in parked_planes(position, enemy_of(side), target):
            prompt = f"Roll for {plane.id}: {needed} or more takes a step."
            die = yield Roll(position, side, prompt, "OCS 10.0c", (plane.id,))
            if die.number >= needed:
                position = lose_step(position, plane.id)
                yield from told(
                    position, says("10.0c", f"{plane.id} loses a step on the ground.", [target], [plane.id])
                )
    return (yield from stand_down(position, target))


def _judge(position: Pos, firers: Sequence[Unit], target: Hex, kind: Facility) -> Sequence[Reason]:
    return timing_faults(position, firers, target) or judge_shelling(position, firers, target, kind).reasons


def _sheet(position: Pos, firers: Sequence[Unit], target: Hex, kind: Facility) -> Worksheet | None:
    return weigh_strike(position, firers, kind).sheet if judge_shelling(position, firers, target, kind).value else None


def _fire(position: Pos, firers: Sequence[Unit], target: Hex, kind: Facility) -> Steps[Pos]:
    position = yield from open_fire(position, firers, target, weigh_strike(position, firers, kind).tokens)
    return (yield from strike_facility(position, firers, target, kind))


def _shelling_action(position: Pos, verb: str, label: str, kind: Facility) -> Action:
    targets = enemy_facilities(position, acting(position), kind)
    judge, sheet, fire = partial(_judge, kind=kind), partial(_sheet, kind=kind), partial(_fire, kind=kind)
    return gun_action(position, verb, label, targets, judge, sheet, fire)


def shelling_actions(position: Pos) -> Menu:
    return (
        _shelling_action(position, "shell-port", "Shell a port", "port"),
        _shelling_action(position, "shell-base", "Shell an air base", "air-base"),
    )
