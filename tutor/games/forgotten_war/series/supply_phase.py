"""The Supply Phase: internal stocks (OCS 12.10e), trace, eating off the map (12.6c) and attrition (12.8)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.deeds import Deed
from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import TWO_DICE, Note, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, figure, listed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.components import Pos, Unit, combat_units
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.losses import steps_of, take_losses
from tutor.games.forgotten_war.series.offering import offered, told
from tutor.games.forgotten_war.series.paying import eating_price, on_hand, pay, refill_price, shared_taps, taps
from tutor.games.forgotten_war.series.stacking import size_of
from tutor.games.forgotten_war.series.supply import has_trace, trace


def refill(position: Pos) -> Ruling[Pos]:
    after, reasons = position, list[Reason]()
    for unit in combat_units(position, position.side):
        while (stocks := after.units[unit.id].stocks) != "full":
            found, price = [tap for tap in taps(position, unit, ()) if not tap.organic], refill_price(position, unit)
            enough = on_hand(after, found) >= price
            purpose = (
                f"to refill a level of {unit.id}'s stocks" if enough else f"in vain: {unit.id} needs {price}T to refill"
            )
            paid = pay(after, found, price, "12.10e", purpose)
            after, reasons = paid.value, [*reasons, *paid.reasons]
            if not enough:
                break
            after = after.updating([unit.id], stocks="low" if stocks == "exhausted" else "full")
    return Ruling(after, tuple(reasons))


def check_trace(position: Pos) -> Ruling[Pos]:
    units = combat_units(position, position.side)
    cut = [unit for unit in units if not has_trace(position, unit)]
    relieved = [u.id for u in position.of(position.side) if (u.oos or u.untraced) and u not in cut]
    reasons = [says("12.6", f"In trace supply: {len(units) - len(cut)} of {counted(len(units), 'unit')}.")]
    reasons += [says("12.8", f"Back in supply: {listed(relieved)}.", units=relieved)] * bool(relieved)
    reasons += [replace(reason, fault=False) for unit in cut for reason in trace(position, unit).reasons]
    after = position.updating(relieved, oos=False, untraced=False).updating(ids(cut), oos=True, untraced=True)
    return Ruling(after, tuple(reasons))


def judge_eating(position: Pos, units: Sequence[Unit]) -> Iterator[Reason]:
    price = eating_price(position, units)
    if others := ids(unit for unit in units if not (unit.oos and unit.is_combat and unit.is_ashore)):
        yield bars("12.6c", "Only units that could not trace eat off the map.", units=others)
    elif strat := ids(unit for unit in units if unit.marker == "strat"):
        yield bars("5.8b", "A unit in Strat Mode cannot eat off the map.", units=strat)
    elif on_hand(position, shared_taps(position, units)) < price:
        text = f"{figure(size_of(position, units))} RE eat {price}T, and these units do not all reach that much."
        yield bars("12.6c", text, units=ids(units))


def eat(position: Pos, units: Sequence[Unit]) -> Ruling[Pos]:
    purpose = f"to feed {listed(ids(units))}, at 1T for each 2 RE"
    paid = pay(position, shared_taps(position, units), eating_price(position, units), "12.6c", purpose)
    return Ruling(paid.value.updating(ids(units), oos=False), paid.reasons)


def eat_offer(position: Pos) -> tuple[Deed, ...]:
    hungry = [
        u for u in combat_units(position, position.side) if u.oos and u.marker != "strat" and taps(position, u, ())
    ]
    groups = [hungry, *by_hex(hungry).values(), *([unit] for unit in hungry)]
    return offered(
        position,
        "eat",
        "Eat off the map",
        "Click units that are out of supply. Those left hungry roll for attrition.",
        hungry,
        lambda pick: judge_eating(position, position.named(pick.units)),
        lambda pick: told(eat(position, position.named(pick.units))),
        group="any",
        candidates=lambda: (Pick("eat", group) for group in dict.fromkeys(map(ids, groups))),
    )


@part
def attrition_terms(position: Pos, stack: Sequence[Unit]) -> Ruling[tuple[int, int]]:
    """The action rating, and the roll's modifier."""
    able = [unit for unit in stack if not hooks.lead_fault(position, unit, stack)] or stack
    rating, steps = max(0 if unit.is_hq else unit.ar for unit in able), steps_of(position, ids(stack))
    reasons = [
        says("12.8b", f"The best action rating that {listed(ids(stack))} can use is {rating}.", units=ids(stack))
    ]
    reasons += [replace(r, fault=False) for u in stack if u.ar > rating and (r := hooks.lead_fault(position, u, stack))]
    reasons += [says("12.8b", f"With {steps} steps out of supply, five or more, the roll gains 3.", amount="+3")] * (
        steps >= 5
    )
    return Ruling((rating, 3 * (steps >= 5)), tuple(reasons))


def attrition_loss(position: Pos, stack: Sequence[Unit], roll: int) -> int:
    (rating, drm), chart, steps = (
        attrition_terms(position, stack).value,
        position.charts["attrition"],
        steps_of(position, ids(stack)),
    )
    cell = chart.rows[chart.row_for(roll + drm)][f"AR {rating}"].value
    return steps if cell == "all" else min(int(cell), steps)


def attrition_sheet(position: Pos, stack: Sequence[Unit]) -> Worksheet:
    terms, chances = attrition_terms(position, stack), dict[str, Fraction]()
    for roll, chance in TWO_DICE.items():
        lost = str(attrition_loss(position, stack, roll))
        chances[lost] = chances.get(lost, 0) + chance
    column, rows = (
        f"AR {terms.value[0]}",
        (position.charts["attrition"].row_for(roll + terms.value[1]) for roll in TWO_DICE),
    )
    sums = (Sum("Attrition", column, terms.reasons),)
    return Worksheet(sums, chances, "Steps lost", "digest", "attrition", column, tuple(dict.fromkeys(rows)))


def attrition(position: Pos) -> Steps[Pos]:
    for hex_, stack in sorted(by_hex(unit for unit in combat_units(position, position.side) if unit.oos).items()):
        sheet = attrition_sheet(position, stack)
        prompt = f"Roll two dice for attrition in {hex_}."
        roll = (yield Roll(position, position.side, prompt, "OCS 12.8a", ids(stack), TWO_DICE, sheet=sheet)).number
        lost = attrition_loss(position, stack, roll)
        toll = counted(lost, "step") if lost else "nothing"
        yield Note(position, (*sheet.reasons, says("12.8a", f"On {roll}, the stack in {hex_} loses {toll}.", [hex_])))
        position = yield from take_losses(position, ids(stack), lost, "12.8c", spread=True)
    return position
