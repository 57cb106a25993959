"""Section 15: regrouping and morale checks."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from tutor.engine.chart import Cell
from tutor.engine.position import ids
from tutor.engine.procedure import TWO_DICE, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.yalu.charts import cell
from tutor.games.yalu.components import COMMUNIST, UN, Pos, Unit, forces, troops
from tutor.games.yalu.geography import is_coastal, on_route
from tutor.games.yalu.menu import ruled, told
from tutor.games.yalu.movement import cost_column
from tutor.games.yalu.neutralization import can_be_neutralized, neutralize
from tutor.games.yalu.stacking import within_limit
from tutor.games.yalu.supply import in_supply, mark_isolated
from tutor.games.yalu.weather import air_allowance, snowed_in


def chart_row(unit: Unit) -> str:
    """The unit's row on the morale and surprise charts."""
    if unit.nation == "US" and unit.type == "marine":
        return "usmc"
    return str(unit.nation).lower() if unit.nation in ("US", "UK", "ROK", "PVA", "NKPA") else "allied"


@part
def ground_number(position: Pos, unit: Unit) -> Ruling[int]:
    """The MP cost of the unit's hex, as morale counts it."""
    rule = "15.6.1" if unit.side == UN else "15.5.2"
    if unit.is_ship or on_route(position, unit.hex) or is_coastal(position, unit.hex):
        return Ruling(0, (Reason(rule, f"{unit.hex} has a road, a railroad or a coast, so it counts 0.", amount="0"),))
    terrain = position.board.terrain[unit.hex]
    found = cell(position, "terrain", terrain, cost_column(position, unit))
    cost = int(found.value) * (-1 if unit.side == UN else 1)
    text = f"{unit.hex} is {terrain}, which {'unsettles UN' if unit.side == UN else 'hides Communist'} troops."
    return Ruling(cost, (Reason(rule, text, (unit.hex,), caveat=found.caveat, amount=signed(cost)),))


def basic_morale(position: Pos, unit: Unit) -> Cell:
    size = "division" if unit.is_division else "regiment" if unit.battalions == 3 else "battalion"
    return cell(position, "morale", chart_row(unit), size)


@part
def morale(position: Pos, unit: Unit) -> Ruling[int]:
    rule = "15.6.1" if unit.side == UN else "15.5.2"
    base, ground = basic_morale(position, unit), ground_number(position, unit)
    air = air_allowance(position, unit.side).value * (1 if unit.side == UN else -1)
    reasons = (
        Reason(rule, f"The morale number of {unit.id}.", units=(unit.id,), caveat=base.caveat, amount=str(base.value)),
        Reason(rule, "The UN air units allowed this player-turn, flown or not.", amount=signed(air)),
    )
    return Ruling(base.value + air + ground.value, reasons + ground.reasons)


def morale_sheet(position: Pos, unit: Unit) -> Worksheet:
    number = morale(position, unit)
    passes = sum((chance for roll, chance in TWO_DICE.items() if roll <= number.value), Fraction(0))
    chances = {name: chance for name, chance in (("passes", passes), ("fails", 1 - passes)) if chance}
    total = Sum("Morale", f"{number.value} or less", number.reasons)
    return Worksheet((total,), chances, "On two dice", number.reasons[0].caveat)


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
def cannot_regroup(position: Pos, unit: Unit) -> Reason | None:
    who = [unit.id]
    if not unit.neutralized or unit.regrouping:
        return fault("15.4.1", f"{unit.id} is not a neutralized unit waiting to regroup.", units=who)
    if unit.side == COMMUNIST and unit.isolated:
        return fault("5.2.3", f"{unit.id} is marked Isolated, so it cannot regroup.", units=who)
    if unit.side == UN and not in_supply(position, unit):
        return fault("5.3.4", f"{unit.id} has no supply line, so it cannot regroup.", units=who)
    if unit.side == UN and snowed_in(position, unit.hex):
        return fault("5.3.4", f"{unit.id} cannot regroup north of the Weather Line in a blizzard.", units=who)
    if not within_limit(position, troops(position, unit.hex, unit.side)):
        return fault("7.3", f"{unit.id} cannot regroup in an overstacked hex.", [unit.hex], who)
    return None


@part
def regrouping_terms(position: Pos, unit: Unit) -> Reason:
    """When a unit may set about regrouping: a fault if that is not now."""
    rule = "9.2.1" if unit.side == COMMUNIST else "9.3.1"
    if position.state.moving or any(u.moved for u in position.of(unit.side)):
        return fault(rule, "Regrouping must be declared before any unit moves.", units=[unit.id])
    if unit.spent:
        return fault(rule, f"{unit.id} has spent MP, and regrouping is declared before all else.", units=[unit.id])
    return Reason(rule, f"{unit.id} stays still this turn, and checks morale at its end.", units=(unit.id,))


def judge_regrouping(position: Pos, units: Sequence[Unit]) -> Iterable[Reason]:
    return (cannot_regroup(position, unit) or regrouping_terms(position, unit) for unit in units)


@part
def start_regrouping(position: Pos, units: Sequence[Unit]) -> Pos:
    return position.updating(ids(units), regrouping=True)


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
        text = f"{unit.id} {'is back in order' if passed else 'stays neutralized'}."
        cure = [Reason("14.4", "Regrouping is the only cure for neutralization.")] * (not passed)
        yield from told(position, Reason("15.4.2", text, units=(unit.id,)), *cure)
    return position


def morale_phase(position: Pos) -> Steps[Pos]:
    position = yield from regroup_checks(position)
    if position.side == COMMUNIST:
        return position
    position = yield from mark_isolated(position, UN)
    for unit in forces(position, UN):
        if unit.isolated and can_be_neutralized(position, unit):
            yield from told(position, Reason("5.3.2", f"{unit.id} is isolated, so it checks morale.", units=(unit.id,)))
            if not (yield from _check(position, unit, "is cut off")):
                yield from told(position, Reason("15.7", f"Isolation breaks {unit.id}.", units=(unit.id,)))
                position = yield from ruled(neutralize(position, [unit]))
    return position
