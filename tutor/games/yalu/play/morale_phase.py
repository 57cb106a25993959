"""The Morale Phase."""

from tutor.engine.dice import TWO_DICE
from tutor.engine.position import ids
from tutor.engine.procedure import Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.markers import can_be_neutralized
from tutor.games.yalu.model.state import Pos, forces
from tutor.games.yalu.play.supply_phase import mark_isolated
from tutor.games.yalu.rules.morale import morale, morale_sheet, never_checks
from tutor.games.yalu.rules.neutralization import destroy, neutralize
from tutor.kit.menu import logged, told


def _check(position: Pos, unit: Unit, why: str) -> Steps[bool]:
    number, rule = morale(position, unit).value, "15.6.2" if unit.side == UN else "15.5.3"
    prompt = f"{unit.id} {why}, and needs {number} or less on two dice."
    roll = (
        yield Roll(position, unit.side, prompt, rule, (unit.id,), TWO_DICE, sheet=morale_sheet(position, unit))
    ).number
    text = f"{unit.id} rolls {roll} against {number}, and {'passes' if roll <= number else 'fails'}."
    yield from told(position, Reason(rule, text, units=(unit.id,)))
    return roll <= number


@part
def regroup_checks(position: Pos) -> Steps[Pos]:
    side = position.side
    regrouping = [unit for unit in position.of(side) if unit.regrouping]
    text = (
        f"Each regrouping unit checks for itself: {len(regrouping)} in all." if regrouping else "No unit is regrouping."
    )
    yield from told(position, Reason("15.1" if side == COMMUNIST else "15.2", text, units=ids(regrouping)))
    if len({unit.hex for unit in regrouping}) < len(regrouping):
        yield from told(position, Reason("15.3", "Units in one hex neither help nor hinder each other's checks."))
    if regrouping and side == COMMUNIST:
        yield from told(position, Reason("15.5.1", "Communist units check now, and only if they are regrouping."))
    for unit in regrouping:
        passed = yield from _check(position, unit, "tries to regroup")
        position = position.updating([unit.id], regrouping=False, neutralized=not passed)
        end = "is back in order" if passed else "stays neutralized"
        reasons = [Reason("15.4.2", f"{unit.id} {end}.", units=(unit.id,))]
        if not passed:
            reasons.append(Reason("14.4", "Regrouping is the only cure for neutralization."))
        yield from told(position, *reasons)
    return position


def _isolation_check(position: Pos, unit: Unit) -> Steps[Pos]:
    if spared := never_checks(position, unit):
        return (yield from told(position, spared))
    yield from told(position, Reason("5.3.2", f"{unit.id} is isolated, so it checks morale.", units=(unit.id,)))
    if (yield from _check(position, unit, "is cut off")):
        return position
    yield from told(position, Reason("15.7", f"Isolation breaks {unit.id}.", units=(unit.id,)))
    if can_be_neutralized(position, unit):
        return (yield from logged(neutralize(position, [unit])))
    lost = Reason("12.1.6", f"A support unit cannot be neutralized, so {unit.id} is destroyed.")
    return (yield from told(destroy(position, [unit]), lost))


def morale_phase(position: Pos) -> Steps[Pos]:
    position = yield from regroup_checks(position)
    if position.side == COMMUNIST:
        return position
    position = yield from mark_isolated(position, UN)
    for unit in forces(position, UN):
        if unit.isolated:
            position = yield from _isolation_check(position, unit)
    return position
