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
    text = f"{unit.id} can reach too little supply, so it uses its internal stocks, which are now {level.title()}."
    return Ruling(position.updating([unit.id], stocks=level), (says("12.10a", text, units=[unit.id]),))


@part
def refill_price(position: Pos, unit: Unit) -> int:
    """Of one level of internal stocks."""
    return REFILL_TOKENS * (int(regiments(position, unit)) if unit.steps > 1 else 1)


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
