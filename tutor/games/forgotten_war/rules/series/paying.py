"""OCS 12.1-12.3: finding the supply points that a unit can reach, and spending them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.counters import Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.dumps import spend
from tutor.games.forgotten_war.rules.series.supply_paths import Leg, Link, links
from tutor.games.forgotten_war.rules.series.zones import pin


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


def site_taps(position: Pos, user: Unit, hex_: Hex) -> tuple[Tap, ...]:
    """The supply that reaches a hex, for a job done there."""
    return taps(position, replace(user, hex=hex_, formation=""), ())
