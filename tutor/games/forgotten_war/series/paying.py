"""OCS 12.1-12.5 and 12.10: finding supply points, and spending them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.components import Pos, Unit
from tutor.games.forgotten_war.counters import sp_words
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.dumps import spend
from tutor.games.forgotten_war.series.paths import Leg, Link, links
from tutor.games.forgotten_war.series.stacking import size_of
from tutor.games.forgotten_war.series.zones import pin


@dataclass(frozen=True)
class Tap:
    """A dump or a load that a unit can reach."""

    store: str
    user: str
    link: Link
    organic: bool


@remembered
def stores(position: Pos, side: Side) -> tuple[Unit, ...]:
    return tuple(unit for unit in position.units.values() if unit.sp and unit.side == side and not unit.box)


@remembered
def taps(position: Pos, unit: Unit, moving: tuple[str, ...]) -> tuple[Tap, ...]:
    """In the order that they are spent: the nearest first, and Organic Trucks last."""
    usable = [s for s in stores(position, unit.side) if not s.is_organic or s.formation == unit.formation]
    afloat = (s for s in usable if s.aboard and position.board.distance(s.hex, unit.hex) <= 1)
    found = [Tap(s.id, unit.id, Link(Leg((unit.hex,), s.hex, Fraction(0), "leg")), s.is_organic) for s in afloat]
    ashore = [] if unit.aboard else [s for s in usable if not s.aboard]
    for link in links(position, unit, frozenset(s.hex for s in ashore), moving):
        found += [Tap(s.id, unit.id, link, s.is_organic) for s in ashore if s.hex == link.draw.end]
    return tuple(sorted(found, key=lambda tap: tap.organic))


def on_hand(position: Pos, found: Iterable[Tap]) -> int:
    return sum(store.tokens for store in position.named(tap.store for tap in found))


def shared_taps(position: Pos, units: Sequence[Unit], moving: tuple[str, ...] = ()) -> list[Tap]:
    """The supply that all these units can reach."""
    others = [{tap.store for tap in taps(position, unit, moving)} for unit in units[1:]]
    return [tap for tap in taps(position, units[0], moving) if all(tap.store in reached for reached in others)]


def one_provider(position: Pos, units: Sequence[Unit], tokens: int, moving: tuple[str, ...] = ()) -> list[Tap]:
    """Enough supply from one dump, or through one HQ, for all these units. Empty if there is none."""

    def grouped(unit: Unit) -> dict[str, list[Tap]]:
        found: dict[str, list[Tap]] = {}
        for tap in taps(position, unit, moving):
            found.setdefault(tap.link.hq.id if tap.link.hq else tap.link.draw.end, []).append(tap)
            if unit.is_hq and not tap.link.hq:
                found.setdefault(unit.id, []).append(tap)
        return found

    first, *others = map(grouped, units)
    for provider, found in first.items():
        common = [tap for tap in found if all(any(t.store == tap.store for t in o.get(provider, ())) for o in others)]
        if on_hand(position, common) >= tokens:
            return common
    return []


def pay(
    position: Pos, found: Iterable[Tap], tokens: int, rule: str, purpose: str, moving: tuple[str, ...] = ()
) -> Ruling[Pos]:
    """Spends as much of the tokens as there is. Friends that hold a path open for `moving` units are pinned."""
    reasons: list[Reason] = []
    for tap in found:
        store = position.units.get(tap.store)
        if store and (taken := min(tokens, store.tokens)):
            position, tokens = spend(position, store.id, taken), tokens - taken
            reasons += tap.link.reasons(tap.user) if tap.link.hq or tap.link.draw.cost else ()
            reasons.append(says(rule, f"{store.id} gives {sp_words(taken)} {purpose}.", [store.hex]))
            if moving:
                pinned = pin(position, store.side, tap.link.truck_hexes, moving)
                position, reasons = pinned.value, [*reasons, *pinned.reasons]
    return Ruling(position, tuple(reasons))


def _use_stocks(position: Pos, unit: Unit) -> Ruling[Pos]:
    level = "low" if unit.stocks == "full" else "exhausted"
    text = f"{unit.id} can reach too little supply, so it uses its internal stocks, which are now {level.title()}."
    return Ruling(position.updating([unit.id], stocks=level), (says("12.10a", text, units=[unit.id]),))


@part
def attack_price(position: Pos, unit: Unit) -> int:
    return unit.steps_left


def supply_attack(position: Pos, attackers: Sequence[Unit], moving: tuple[str, ...] = ()) -> Ruling[Pos]:
    """Combat supply for an attack, with a fault for each unit that has none."""
    after, reasons = position, list[Reason]()
    for unit in sorted(attackers, key=lambda unit: unit.stocks != "exhausted"):
        found, price = taps(position, unit, moving), attack_price(position, unit)
        if on_hand(after, found) >= price:
            steps = [pay(after, found, price, "12.4", f"for {unit.id} to attack, at 1T a step", moving)]
        elif unit.stocks != "exhausted":
            steps = [
                pay(after, (t for t in found if not t.organic), price, "12.10h", f"in vain: {unit.id} needs {price}T")
            ]
            steps.append(_use_stocks(steps[0].value, unit))
        else:
            text = f"{unit.id} needs {price}T to attack, cannot reach that much, and has Exhausted its internal stocks."
            steps = [Ruling(after, (bars("9.5", text, units=[unit.id]),))]
        after, reasons = steps[-1].value, [*reasons, *(reason for step in steps for reason in step.reasons)]
    return Ruling(after, tuple(reasons))


@part
def defence_price(position: Pos, units: Sequence[Unit]) -> int:
    return 1 if size_of(position, units) <= 1 else 2


def supply_defence(position: Pos, defenders: Sequence[Unit]) -> Ruling[tuple[Pos, frozenset[str]]]:
    """Combat supply for as many defenders as can have it, with their ids."""
    fed = [unit for unit in defenders if taps(position, unit, ())]
    found = [tap for unit in fed for tap in taps(position, unit, ())]
    if fed and on_hand(position, found) < defence_price(position, fed):
        few: list[Unit] = []
        for unit in sorted(fed, key=lambda unit: unit.stocks != "exhausted"):
            few += [unit] * (defence_price(position, [*few, unit]) <= on_hand(position, found))
        fed = few
    if fed:
        purpose = f"for {listed(ids(fed))} to defend, being {figure(size_of(position, fed))} RE"
        spent = pay(position, found, defence_price(position, fed), "12.4", purpose)
    elif any(unit.stocks != "exhausted" for unit in defenders):
        spent = pay(position, (tap for tap in found if not tap.organic), 1, "12.10h", "in vain: the defence needs 2T")
    else:
        spent = Ruling(position)
    position, reasons, paid = spent.value, list(spent.reasons), set(ids(fed))
    for unit in defenders:
        if unit.id not in paid and unit.stocks != "exhausted":
            used = _use_stocks(position, unit)
            position, reasons, paid = used.value, [*reasons, *used.reasons], paid | {unit.id}
    return Ruling((position, frozenset(paid)), tuple(reasons))


@part
def eating_price(position: Pos, units: Sequence[Unit]) -> int:
    return -(-size_of(position, units) // 2)


@part
def refill_price(position: Pos, unit: Unit) -> int:
    """Of one level of internal stocks."""
    return 2 * (int(hooks.regiments(position, unit)) if unit.steps > 1 else 1)


def site_taps(position: Pos, user: Unit, hex_: Hex) -> tuple[Tap, ...]:
    """The supply that reaches a hex, for a job done there."""
    return taps(position, replace(user, hex=hex_, formation=""), ())
