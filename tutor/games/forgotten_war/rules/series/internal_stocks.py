"""OCS 12.10: using internal stocks, and refilling them."""

from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.paying import on_hand, pay, taps
from tutor.games.forgotten_war.rules.series.sizes import regiments

REFILL_TOKENS = 2
"""For each level of a unit's stocks, or of each RE of a division's."""


def use_stocks(position: Pos, unit: Unit) -> Ruling[Pos]:
    level = "low" if unit.stocks == "full" else "exhausted"
    text = f"{unit.id} is not supplied from a dump, so it uses its internal stocks, which are now {level.title()}."
    return Ruling(position.updating([unit.id], stocks=level), (says("12.10a", text, units=[unit.id]),))


@part
def refill_price(position: Pos, unit: Unit) -> int:
    """Of one level of internal stocks."""
    return REFILL_TOKENS * (int(regiments(position, unit)) if unit.steps > 1 else 1)


def refill(position: Pos) -> Ruling[Pos]:
    """Every level that can be paid for comes first. Only then is what is left wasted on the rest."""
    after, reasons = position, list[Reason]()
    needy = [unit for unit in combat_units(position, position.side) if unit.stocks != "full"]
    reached = {unit.id: [tap for tap in taps(position, unit, ()) if not tap.organic] for unit in needy}
    for unit in needy:
        found, price = reached[unit.id], refill_price(position, unit)
        while (stocks := after.units[unit.id].stocks) != "full" and on_hand(after, found) >= price:
            paid = pay(after, found, price, "12.10e", f"to refill a level of {unit.id}'s stocks")
            after = paid.value.updating([unit.id], stocks="low" if stocks == "exhausted" else "full")
            reasons += paid.reasons
    for unit in needy:
        if after.units[unit.id].stocks != "full":
            price = refill_price(position, unit)
            wasted = pay(after, reached[unit.id], price, "12.10e", f"in vain: {unit.id} needs {price}T to refill")
            after, reasons = wasted.value, [*reasons, *wasted.reasons]
    return Ruling(after, tuple(reasons))
