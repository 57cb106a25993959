"""OCS 9.5 and 12.4: supply for an attack, and for a defence."""

from collections.abc import Sequence

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.internal_stocks import use_stocks
from tutor.games.forgotten_war.rules.series.paying import Tap, on_hand, pay, taps
from tutor.games.forgotten_war.rules.series.sizes import size_of

TOKENS_PER_STEP = 1
"""Of an attack."""
DEFENCE_TOKENS = 2
SMALL_DEFENCE_RE, SMALL_DEFENCE_TOKENS = 1, 1


@part
def attack_price(position: Pos, unit: Unit) -> int:
    return unit.steps_left * TOKENS_PER_STEP


def _ammunition(position: Pos, unit: Unit, moving: tuple[str, ...] = ()) -> list[Tap]:
    """The supply in reach, less a spared Organic Truck's while the unit has stocks."""
    found = taps(position, unit, moving)
    return [tap for tap in found if unit.stocks == "exhausted" or not position.units[tap.store].spared]


def supply_attack(position: Pos, attackers: Sequence[Unit], moving: tuple[str, ...] = ()) -> Ruling[Pos]:
    """Combat supply for an attack, with a fault for each unit that has none. All who can be paid for go first."""
    after, reasons = position, list[Reason]()
    waiting = sorted(attackers, key=lambda unit: unit.stocks != "exhausted")
    reached = {unit.id: _ammunition(position, unit, moving) for unit in waiting}
    while waiting:
        unit = next((u for u in waiting if on_hand(after, reached[u.id]) >= attack_price(position, u)), waiting[0])
        waiting.remove(unit)
        found, price = reached[unit.id], attack_price(position, unit)
        if on_hand(after, found) >= price:
            steps = [pay(after, found, price, "12.4", f"for {unit.id} to attack, at {TOKENS_PER_STEP}T a step", moving)]
        elif unit.stocks != "exhausted":
            steps = [
                pay(after, (t for t in found if not t.organic), price, "12.10h", f"in vain: {unit.id} needs {price}T")
            ]
            steps.append(use_stocks(steps[0].value, unit))
        else:
            text = f"{unit.id} needs {price}T to attack, cannot reach that much, and has Exhausted its internal stocks."
            steps = [Ruling(after, (bars("9.5", text, units=[unit.id]),))]
        after, reasons = steps[-1].value, [*reasons, *(reason for step in steps for reason in step.reasons)]
    return Ruling(after, tuple(reasons))


@part
def defence_price(position: Pos, units: Sequence[Unit]) -> int:
    return SMALL_DEFENCE_TOKENS if size_of(position, units) <= SMALL_DEFENCE_RE else DEFENCE_TOKENS


@part
def fed_in_part(position: Pos, defenders: Sequence[Unit], tokens: int) -> list[Unit]:
    """Those that too few tokens for the whole defence can supply, the Exhausted first."""
    few: list[Unit] = []
    for unit in sorted(defenders, key=lambda unit: unit.stocks != "exhausted"):
        if defence_price(position, [*few, unit]) <= tokens:
            few.append(unit)
    return few


def supply_defence(position: Pos, defenders: Sequence[Unit]) -> Ruling[tuple[Pos, frozenset[str]]]:
    """Combat supply for as many defenders as can have it, with their ids."""
    fed = [unit for unit in defenders if _ammunition(position, unit)]
    found = [tap for unit in fed for tap in _ammunition(position, unit)]
    if fed and on_hand(position, found) < defence_price(position, fed):
        fed = fed_in_part(position, fed, on_hand(position, found))
    if fed:
        purpose = f"for {listed(ids(fed))} to defend, being {figure(size_of(position, fed))} RE"
        spent = pay(position, found, defence_price(position, fed), "12.4", purpose)
    elif any(unit.stocks != "exhausted" for unit in defenders):
        spent = pay(
            position,
            (tap for tap in found if not tap.organic),
            DEFENCE_TOKENS - 1,
            "12.10h",
            f"in vain: the defence needs {DEFENCE_TOKENS}T",
        )
    else:
        spent = Ruling(position)
    position, reasons, paid = spent.value, list(spent.reasons), set(ids(fed))
    for unit in defenders:
        if unit.id not in paid and unit.stocks != "exhausted":
            used = use_stocks(position, unit)
            position, reasons, paid = used.value, [*reasons, *used.reasons], paid | {unit.id}
    return Ruling((position, frozenset(paid)), tuple(reasons))
