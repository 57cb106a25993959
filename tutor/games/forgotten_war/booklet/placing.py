"""2.4, 2.10 and 3.3: where each arrival may be placed, and placing it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from tutor.engine.deeds import Deed, carry_out
from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.booklet.air import deck_fault, deck_room
from tutor.games.forgotten_war.booklet.geography import (
    all_sea,
    box_at,
    box_hex,
    boxed,
    in_china,
    lacks_map_a,
    printed_hexes,
    titled,
    whereabouts,
)
from tutor.games.forgotten_war.booklet.overlay import BOOKLET, button
from tutor.games.forgotten_war.booklet.sanctuary import air_sanctuary
from tutor.games.forgotten_war.booklet.sources import chinese_sources, korean_sources
from tutor.games.forgotten_war.booklet.terms import terms
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, Unit, air_bases, combat_units, enemy_of, held_by
from tutor.games.forgotten_war.counters import CRAFT, TOKENS, sp_words
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.control import controller
from tutor.games.forgotten_war.series.dumps import add_supply
from tutor.games.forgotten_war.series.rail import lines
from tutor.games.forgotten_war.series.stacking import limit, stacked
from tutor.games.forgotten_war.series.supply import traces_at


@dataclass(frozen=True)
class Site:
    """Where a counter may come on, the usual hex first."""

    hexes: Sequence[Hex]
    rule: str
    text: str


def bases_of(position: Pos, side: str) -> list[Hex]:
    bases = air_bases(position)
    return sorted((h for h in bases if controller(position, h) == side), key=lambda h: (-bases[h], h))


def decks_for(position: Pos, plane: Unit) -> list[Unit]:
    carriers = (unit for unit in position.of(plane.side) if unit.type == "carrier" and unit.box != "interdiction")
    return [ship for ship in carriers if not deck_fault(plane, ship) and deck_room(position, ship) > 0]


def nearest_the_army(position: Pos, unit: Unit, hexes: Iterable[Hex]) -> list[Hex]:
    """Those with room first, and of them the nearest to the side's troops."""
    troops, distance = combat_units(position, unit.side), position.board.distance
    size = hooks.regiments(position, unit) if unit.is_combat else 0

    def remoteness(hex_: Hex) -> tuple[bool, int, Hex]:
        full = stacked(position, hex_, unit.side) + size > limit(position)
        return full, sum(distance(hex_, other.hex) for other in troops[::3]), hex_

    return sorted(hexes, key=remoteness)


def _air_site(position: Pos, plane: Unit) -> Site:
    bases = bases_of(position, plane.side)
    if plane.side == COMMUNIST and air_sanctuary(position):
        hexes = sorted((h for h in bases if in_china(position, h)), key=lambda h: len(position.at(h)))
        return Site(hexes, "2.4", "While the sanctuary lasts, Communist planes arrive at air bases in China.")
    bases = [h for h in bases if traces_at(position, plane.side, h)]
    if plane.side == COMMUNIST:
        return Site(bases, "2.4", "Communist planes now arrive at any friendly air base in trace supply.")
    hexes = [*(ship.hex for ship in decks_for(position, plane)), box_hex(position, "japan"), *bases]
    return Site(hexes, "3.3", "UN planes arrive at a friendly base in trace supply: in Korea, in Japan, or afloat.")


def _sea_site(position: Pos, ship: Unit) -> Site:
    stations = [unit.hex for unit in position.of(UN) if unit.is_ship and not unit.box and unit.type not in CRAFT]
    near = stations or nearest_the_army(position, ship, position.board.place("aep"))
    usual = [] if ship.type in CRAFT else near[:1]
    return Site(
        [*usual, box_hex(position, "sea"), *all_sea(position)],
        "3.3",
        "A new ship may join the Sea Box, or take station anywhere on open water.",
    )


def _ground_site(position: Pos, unit: Unit) -> Site:
    side, number = unit.side, position.state.scenario
    if unit.hex:
        return Site([unit.hex], number, f"The scenario brings it on in {unit.hex}.")
    if unit.is_dump:
        depots = printed_hexes(position, terms(position).depots.get(side, ()))
        if depots or side == UN:
            named = (
                depots
                or printed_hexes(position, terms(position).sources.get(side, ()))
                or hooks.sources(position, side)
            )
            return Site(
                [h for h in named if controller(position, h) == side], number, "The scenario says where supply arrives."
            )
        return Site(list(hooks.sources(position, side)), "2.2", "New supply arrives at any Communist supply source.")
    if side == UN:
        seoul = [h for h in position.board.place("seoul") if h in hooks.sources(position, UN)]
        pusan = [h for h in position.board.place("pusan") if controller(position, h) == UN]
        return Site([*seoul, *pusan], "3.3", "ROK units arrive in Pusan, or in Seoul while it is a supply source.")
    if unit.is_repl:
        return Site(list(hooks.sources(position, side)), "2.4a", "Communist Repls arrive at any supply source.")
    if lacks_map_a(position):
        hexes = korean_sources(position) if unit.nationality == "nk" else chinese_sources(position)
        return Site(hexes, "2.10", "Without map A, each nation's units arrive at its own substitute sources.")
    if unit.nationality == "nk":
        return Site(korean_sources(position), "2.4", "North Korean units arrive at any Communist supply source.")
    return Site(chinese_sources(position), "2.4", "Chinese units arrive only at the supply sources in China.")


@part
def site_for(position: Pos, unit: Unit) -> Site:
    if unit.is_plane or unit.is_ship:
        return (_air_site if unit.is_plane else _sea_site)(position, unit)
    site, enemies = _ground_site(position, unit), held_by(position, enemy_of(unit.side))
    free = (h for h in site.hexes if h in position.board and h not in enemies)
    return replace(site, hexes=nearest_the_army(position, unit, free))


@BOOKLET.amends(hooks.return_hexes)
def _return_hexes(_: object, position: Pos, unit: Unit) -> tuple[Hex, ...]:
    return tuple(site_for(position, replace(unit, hex="")).hexes)


def put(position: Pos, unit: Unit, hex_: Hex) -> Pos:
    """A plane goes aboard a carrier that is there, and a box's hex means the box."""
    if unit.is_dump:
        return add_supply(position, unit.side, hex_, unit.tokens)
    box, unit = box_at(position, hex_), replace(unit, hex=hex_, box=None, aboard="")
    if unit.is_plane and (deck := next((ship for ship in decks_for(position, unit) if ship.hex == hex_), None)):
        unit = replace(unit, aboard=deck.id, box=deck.box)
    elif box and unit.side == UN and (unit.is_plane or unit.is_ship) and (box == "sea") == unit.is_ship:
        unit = boxed(position, unit, box)
    return position.with_units([unit])


def name_of(unit: Unit) -> str:
    return sp_words(unit.tokens) if unit.is_dump else unit.id


def _entrained(position: Pos, unit: Unit, hex_: Hex) -> Pos:
    """2.10, OCS 13.3e: what comes on at a source on open line is still aboard its train."""
    rails = lines(position)
    if (
        hex_ not in rails.every
        or hex_ in rails.towns
        or unit.is_plane
        or hex_ not in hooks.sources(position, unit.side)
    ):
        return position
    if not unit.is_dump:
        return position.updating([unit.id], entrained=Fraction(1))
    dumps = (u for u in position.at(hex_) if u.is_dump and u.side == unit.side and u.is_ashore)
    return position.with_units(replace(dump, entrained=dump.entrained + unit.sp) for dump in dumps)


def placed(position: Pos, unit: Unit, hex_: Hex, site: Site) -> Ruling[Pos]:
    position = _entrained(put(position, unit, hex_), unit, hex_)
    where = titled(position, hex_) if unit.is_dump else whereabouts(position, position.units[unit.id])
    rule = {"sag": "3.9", "carrier": "3.10"}.get(unit.type, site.rule)
    return Ruling(position, (Reason(rule, f"Arrives in {where}: {name_of(unit)}.", (hex_,)),))


def place_offer(unit: Unit, site: Site) -> Offer:
    def check(pick: Pick) -> Ruling[bool]:
        if pick.hexes[0] not in site.hexes:
            return verdict(
                [fault(site.rule, f"{name_of(unit)} cannot arrive in {pick.hexes[0]}. {site.text}", pick.hexes)]
            )
        if pick.number > unit.tokens * unit.is_dump:
            return verdict([fault(site.rule, f"Only {name_of(unit)} is left to place.")])
        return verdict([Reason(site.rule, site.text)])

    return Offer(
        verb="place",
        label="Place",
        how="Click a hex." if unit.is_ship else "Click a tinted hex.",
        shape="hex",
        check=check,
        candidates=lambda: (Pick("place", hexes=(h,)) for h in site.hexes[:40]),
        guide=lambda _: tinted(site.hexes[:1] if unit.is_ship else site.hexes),
        most=unit.tokens if unit.is_dump else 0,
        number_label="Tokens (0 for all)",
    )


@dataclass(frozen=True)
class Queue:
    """A list in the state, of counters that wait to be placed."""

    key: str
    site: Callable[[Pos, Unit], Site]

    def waiting(self, position: Pos) -> tuple[Unit, ...]:
        units: tuple[Unit, ...] = getattr(position.state, self.key)
        return units

    def less(self, position: Pos, tokens: int = 0) -> tuple[Pos, Unit]:
        """Takes the first counter, or some of it if it is supply."""
        first, *rest = self.waiting(position)
        if first.is_dump and 0 < tokens < first.tokens:
            rest.insert(0, replace(first, sp=first.sp - Fraction(tokens, TOKENS)))
            first = replace(first, sp=Fraction(tokens, TOKENS))
        return position.with_state(**{self.key: tuple(rest)}), first


ARRIVING = Queue("arriving", site_for)


@part
def other_places(position: Pos, unit: Unit) -> tuple[Deed, ...]:
    """What else may be done with the first of the arrivals."""
    return ()


def _usual(position: Pos, queue: Queue) -> Ruling[Pos]:
    position, unit = queue.less(position)
    site = queue.site(position, unit)
    if site.hexes:
        return placed(position, unit, site.hexes[0], site)
    if not unit.is_dump:
        position = position.with_state(held_up=(*position.state.held_up, unit))
    text = f"{site.text} None is open, so {name_of(unit)} {'is lost' if unit.is_dump else 'waits a turn'}."
    return Ruling(position, (Reason(site.rule, text, caveat="our reading"),))


def place_all(position: Pos, queue: Queue = ARRIVING) -> Ruling[Pos]:
    """In the usual places."""
    reasons: tuple[Reason, ...] = ()
    while queue.waiting(position):
        step = _usual(position, queue)
        position, reasons = step.value, reasons + step.reasons
    return Ruling(position, reasons)


def place_next(position: Pos, queue: Queue) -> Steps[Pos]:
    unit, *rest = queue.waiting(position)
    site, others = queue.site(position, unit), other_places(position, unit) if queue is ARRIVING else ()
    if len(set(site.hexes)) < 2 and not others:
        result = _usual(position, queue)
    else:
        usual = button(
            "default", f"Place all {len(rest) + 1} in the usual way" if rest else "Place it in the usual way"
        )
        offers = (place_offer(unit, site), *(extra.offer for extra in others), usual)
        pick = yield Choice(position, unit.side, f"Place {name_of(unit)}. {site.text}", offers, site.rule)
        if other := next((extra for extra in others if extra.offer.verb == pick.verb), None):
            return (yield from carry_out([other], pick))
        result = (
            placed(*queue.less(position, pick.number), pick.hexes[0], site)
            if pick.verb == "place"
            else place_all(position, queue)
        )
    yield Note(result.value, result.reasons)
    return result.value
