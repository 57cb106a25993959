"""2.4, 2.10 and 3.3: where each arrival may be placed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.forgotten_war.model.booklet.geography import (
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
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, CRAFT, TOKENS, UN, Unit, enemy_of
from tutor.games.forgotten_war.model.descriptions import name_of
from tutor.games.forgotten_war.model.state import Pos, air_bases, combat_units, held_by
from tutor.games.forgotten_war.rules.booklet.air import deck_fault, deck_room
from tutor.games.forgotten_war.rules.booklet.sanctuary import air_sanctuary
from tutor.games.forgotten_war.rules.booklet.sources import chinese_sources, korean_sources
from tutor.games.forgotten_war.rules.series.airfields import active_room
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.dumps import add_supply
from tutor.games.forgotten_war.rules.series.ports import all_ports, port_takes, use_port
from tutor.games.forgotten_war.rules.series.railways import railways
from tutor.games.forgotten_war.rules.series.sizes import cargo_size, regiments
from tutor.games.forgotten_war.rules.series.sources import supply_sources
from tutor.games.forgotten_war.rules.series.stacking import stacked, stacking_limit
from tutor.games.forgotten_war.rules.series.trace import traces_at
from tutor.games.forgotten_war.rules.series.zones import enemy_zone


@dataclass(frozen=True)
class Site:
    """Where a counter may come on, the usual hex first."""

    hexes: Sequence[Hex]
    rule: str
    text: str
    quays: tuple[Hex, ...] = ()
    """The ports, open or not, where it would come on by using their capacity."""


def bases_of(position: Pos, side: str) -> list[Hex]:
    bases = air_bases(position)
    return sorted((h for h in bases if controller(position, h) == side), key=lambda h: (-bases[h], h))


def decks_for(position: Pos, plane: Unit) -> list[Unit]:
    carriers = (unit for unit in position.of(plane.side) if unit.type == "carrier" and unit.box != "interdiction")
    return [ship for ship in carriers if not deck_fault(plane, ship) and deck_room(position, ship) > 0]


def nearest_the_army(position: Pos, unit: Unit, hexes: Iterable[Hex]) -> list[Hex]:
    """Those with room first, and of them the nearest to the side's troops."""
    troops, distance = combat_units(position, unit.side), position.board.distance
    size = regiments(position, unit) if unit.is_combat else 0

    def remoteness(hex_: Hex) -> tuple[bool, int, Hex]:
        full = stacked(position, hex_, unit.side) + size > stacking_limit(position)
        return full, sum(distance(hex_, other.hex) for other in troops[::3]), hex_

    return sorted(hexes, key=remoteness)


def _air_site(position: Pos, plane: Unit) -> Site:
    bases = [h for h in bases_of(position, plane.side) if not plane.active or active_room(position, h) > 0]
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


@part
def is_entry_port(position: Pos, hex_: Hex) -> bool:
    """Does what arrives there use a port's capacity (OCS 13.6a)?"""
    return hex_ in all_ports(position)


def _has_berth(position: Pos, unit: Unit, port: Hex) -> bool:
    return port not in enemy_zone(position, UN) and port_takes(position, port, UN, [unit])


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
                or supply_sources(position, side)
            )
            return Site(
                [h for h in named if controller(position, h) == side], number, "The scenario says where supply arrives."
            )
        return Site(list(supply_sources(position, side)), "2.2", "New supply arrives at any Communist supply source.")
    if side == UN:
        seoul = [h for h in position.board.place("seoul") if h in supply_sources(position, UN)]
        pusan = [h for h in position.board.place("pusan") if controller(position, h) == UN]
        quays = tuple(h for h in pusan if is_entry_port(position, h))
        open_ = [h for h in pusan if h not in quays or _has_berth(position, unit, h)]
        text = "ROK units arrive in Pusan, or in Seoul while it is a supply source."
        if open_ != pusan:
            text += " A port takes arrivals only up to its capacity, and none in an enemy zone (OCS 13.6a)."
        return Site([*seoul, *open_], "3.3", text, quays)
    if unit.is_repl:
        return Site(list(supply_sources(position, side)), "2.4a", "Communist Repls arrive at any supply source.")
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


def put_on_map(position: Pos, unit: Unit, hex_: Hex) -> Pos:
    """A plane goes aboard a carrier that is there, and a box's hex means the box."""
    if unit.is_dump:
        return add_supply(position, unit.side, hex_, unit.tokens)
    box, unit = box_at(position, hex_), replace(unit, hex=hex_, box=None, aboard="")
    if unit.is_plane and (deck := next((ship for ship in decks_for(position, unit) if ship.hex == hex_), None)):
        unit = replace(unit, aboard=deck.id, box=deck.box)
    elif box and unit.side == UN and (unit.is_plane or unit.is_ship) and (box == "sea") == unit.is_ship:
        unit = boxed(position, unit, box)
    return position.with_units([unit])


def _entrained(position: Pos, unit: Unit, hex_: Hex) -> Pos:
    """2.10, OCS 13.3e: what comes on at a source on open line is still aboard its train."""
    rails = railways(position)
    if (
        hex_ not in rails.every
        or hex_ in rails.towns
        or unit.is_plane
        or hex_ not in supply_sources(position, unit.side)
    ):
        return position
    if not unit.is_dump:
        return position.updating([unit.id], entrained=Fraction(1))
    dumps = (u for u in position.at(hex_) if u.is_dump and u.side == unit.side and u.is_ashore)
    return position.with_units(replace(dump, entrained=dump.entrained + unit.sp) for dump in dumps)


def judge_arrival(unit: Unit, site: Site, hex_: Hex, tokens: int) -> Reason:
    if hex_ not in site.hexes:
        return fault(site.rule, f"{name_of(unit)} cannot arrive in {hex_}. {site.text}", [hex_])
    if tokens > (unit.tokens if unit.is_dump else 0):
        return fault(site.rule, f"Only {name_of(unit)} is left to place.")
    return Reason(site.rule, site.text)


def arrive_at(position: Pos, unit: Unit, hex_: Hex, site: Site) -> Ruling[Pos]:
    position = _entrained(put_on_map(position, unit, hex_), unit, hex_)
    if hex_ in site.quays:
        position = use_port(position, hex_, cargo_size(position, unit).value)
    where = titled(position, hex_) if unit.is_dump else whereabouts(position, position.units[unit.id])
    rule = {"sag": "3.9", "carrier": "3.10"}.get(unit.type, site.rule)
    return Ruling(position, (Reason(rule, f"Arrives in {where}: {name_of(unit)}.", (hex_,)),))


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
def waits_for_a_place(position: Pos, unit: Unit) -> bool:
    """Does an arrival with nowhere to come on try again next turn?"""
    return not unit.is_dump


def place_as_usual(position: Pos, queue: Queue) -> Ruling[Pos]:
    position, unit = queue.less(position)
    site = queue.site(position, unit)
    if site.hexes:
        return arrive_at(position, unit, site.hexes[0], site)
    waits = waits_for_a_place(position, unit)
    if waits:
        position = position.with_state(held_up=(*position.state.held_up, unit))
    text = f"{site.text} None is open, so {name_of(unit)} {'waits a turn' if waits else 'is lost'}."
    return Ruling(position, (Reason(site.rule, text, caveat="our reading"),))


def place_all(position: Pos, queue: Queue = ARRIVING) -> Ruling[Pos]:
    """In the usual places."""
    reasons: tuple[Reason, ...] = ()
    while queue.waiting(position):
        step = place_as_usual(position, queue)
        position, reasons = step.value, reasons + step.reasons
    return Ruling(position, reasons)
