"""Section 15: regrouping and morale checks."""

from collections.abc import Sequence

from tutor.engine.chart import Cell
from tutor.engine.dice import TWO_DICE, chances_of
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.yalu.model.charts import cell, chart_row
from tutor.games.yalu.model.counters import COMMUNIST, DIVISION, REGIMENT, UN, Unit
from tutor.games.yalu.model.geography import is_coastal, on_route
from tutor.games.yalu.model.markers import can_be_neutralized
from tutor.games.yalu.model.state import Pos, troops
from tutor.games.yalu.rules.movement import cost_column
from tutor.games.yalu.rules.stacking import within_limit
from tutor.games.yalu.rules.supply import in_supply
from tutor.games.yalu.rules.weather import air_allowance, snowed_in


@part
def ground_number(position: Pos, unit: Unit) -> Ruling[int]:
    """The MP cost of the unit's hex, as morale counts it."""
    rule = "15.6.1" if unit.side == UN else "15.5.2"
    if unit.is_ship or on_route(position, unit.hex) or is_coastal(position, unit.hex):
        return Ruling(0, (Reason(rule, f"{unit.hex} has a road, a railroad or a coast, so it counts 0.", amount="0"),))
    terrain = position.board.terrain[unit.hex]
    found = cell(position, "terrain", terrain, cost_column(position, unit))
    if unit.side == UN:
        cost, text = -int(found.value), f"{unit.hex} is {terrain}, which unsettles UN troops."
    else:
        cost, text = int(found.value), f"{unit.hex} is {terrain}, which hides Communist troops."
    return Ruling(cost, (Reason(rule, text, (unit.hex,), caveat=found.caveat, amount=signed(cost)),))


def basic_morale(position: Pos, unit: Unit) -> Cell:
    column = {DIVISION: "division", REGIMENT: "regiment"}.get(unit.battalions, "battalion")
    return cell(position, "morale", chart_row(unit), column)


@part
def morale(position: Pos, unit: Unit) -> Ruling[int]:
    rule = "15.6.1" if unit.side == UN else "15.5.2"
    base, ground = basic_morale(position, unit), ground_number(position, unit)
    allowed = air_allowance(position, unit.side).value
    air = allowed if unit.side == UN else -allowed
    reasons = (
        Reason(rule, f"The morale number of {unit.id}.", units=(unit.id,), caveat=base.caveat, amount=str(base.value)),
        Reason(rule, "The UN air units allowed this player-turn, flown or not.", amount=signed(air)),
    )
    return Ruling(base.value + air + ground.value, reasons + ground.reasons)


def morale_sheet(position: Pos, unit: Unit) -> Worksheet:
    number = morale(position, unit)
    chances = chances_of(lambda roll: "passes" if roll <= number.value else "fails", TWO_DICE)
    total = Sum("Morale", f"{number.value} or less", number.reasons)
    return Worksheet((total,), chances, "On two dice", number.reasons[0].caveat)


@part
def never_checks(position: Pos, unit: Unit) -> Reason | None:
    """Why a unit makes no morale check, whatever befalls it."""
    if unit.is_ship or unit.is_guerrilla:
        rule = "5.3.1" if unit.is_ship else "16.1"
        return Reason(rule, f"{unit.id} is never isolated, and makes no morale check.", units=(unit.id,))
    if not can_be_neutralized(position, unit):
        text = f"{unit.id} is a support unit, which cannot be neutralized, so it makes no morale check."
        return Reason("12.1.6", text, units=(unit.id,), caveat="our reading")
    return None


@part
def too_crowded_to_regroup(position: Pos, unit: Unit) -> bool:
    return not within_limit(position, troops(position, unit.hex, unit.side))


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
    if too_crowded_to_regroup(position, unit):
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


def judge_regrouping(position: Pos, unit: Unit) -> list[Reason]:
    if why := cannot_regroup(position, unit):
        return [why]
    reasons = [regrouping_terms(position, unit)]
    if unit.side == UN and position.state.weather == "blizzard":
        reasons.append(Reason("5.3.4", f"{unit.id} is not north of the Weather Line, so the blizzard is no bar."))
    return reasons


@part
def start_regrouping(position: Pos, units: Sequence[Unit]) -> Pos:
    return position.updating(ids(units), regrouping=True)
