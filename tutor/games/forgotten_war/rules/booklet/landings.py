"""3.8 Amphibious landings and LST ports, with OCS 18.4f and 18.5."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault, sound
from tutor.engine.words import figure, listed
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.booklet.geography import is_north, titled
from tutor.games.forgotten_war.model.counters import COMMUNIST, CRAFT, UN, Unit
from tutor.games.forgotten_war.model.map import is_coastal
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.rules.booklet.landing_table import (
    BEACH_ROWS,
    CARRIER_RANGE,
    CARRIER_STRENGTH,
    Approach,
    landing_sheet,
)
from tutor.games.forgotten_war.rules.booklet.sea_box import WAVE, load_of
from tutor.games.forgotten_war.rules.booklet.shipping import bulk
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.control import closed, closures, prizes
from tutor.games.forgotten_war.rules.series.ports import all_ports, port_capacity, port_room
from tutor.games.forgotten_war.rules.series.sizes import size_of
from tutor.games.forgotten_war.rules.series.strength import barrage_strength
from tutor.games.forgotten_war.rules.series.terrain import terrains
from tutor.games.forgotten_war.rules.series.zones import attack_capable

PACE_ASHORE = Fraction(1, 2)
"""The share of their MA that troops have left on landing (OCS 18.5)."""


@part
def beach(position: Pos, hex_: Hex) -> str:
    """The terrain that gives the row: a friendly port, or else the hardest in the hex."""
    if port_capacity(position, hex_, UN).value and hex_ not in position.state.new_ports:
        return "port"
    ground, *towns = terrains(position, hex_)
    return "city" if "minor-city" in towns else ground


@part
def is_marine(position: Pos, unit: Unit) -> bool:
    return unit.nationality == "usmc" or unit.type == "marine"


def approach(position: Pos, hex_: Hex, cargo: Sequence[Unit]) -> Approach:
    distance, afloat = position.board.distance, [unit for unit in position.of(UN) if not unit.box]
    guns = (unit for unit in afloat if unit.type == "sag" and distance(unit.hex, hex_) <= unit.range)
    decks = (unit for unit in afloat if unit.type == "carrier" and distance(unit.hex, hex_) <= CARRIER_RANGE)
    wings = (sum(barrage_strength(position, p) for p in afloat if p.aboard == deck.id and p.active) for deck in decks)
    near = (unit for h in position.board.neighbours[hex_] for unit in troops(position, h, COMMUNIST))
    load = [unit for unit in cargo if not unit.is_dump]
    return Approach(
        beach(position, hex_),
        enemy_adjacent=any(attack_capable(position, unit) for unit in near),
        north=is_north(position, hex_),
        all_marine=bool(load) and all(is_marine(position, unit) for unit in load),
        gunfire=int(sum(barrage_strength(position, ship) for ship in guns)),
        carrier=position.state.weather != "no-flight" and any(wing >= CARRIER_STRENGTH for wing in wings),
    )


def picked_craft(position: Pos, picked: Sequence[Unit]) -> list[Unit]:
    """A click on cargo means the craft that carries it."""
    names = (unit.aboard or unit.id for unit in picked)
    return [unit for unit in position.named(names) if unit.type in CRAFT and not unit.box]


def shore_faults(position: Pos, craft: Sequence[Unit], hex_: Hex) -> Iterator[Reason]:
    if not is_coastal(position, hex_):
        yield fault("3.8", f"Craft land their cargo in a coastal hex, and {hex_} is none.", [hex_], ids(craft))
    elif hex_ in closed(position, UN):
        yield from (fault(c.rule, c.text, [hex_]) for c in closures(position, UN) if hex_ in c.hexes)
    elif beach(position, hex_) not in BEACH_ROWS:
        yield fault("3.8", f"The landing table has no row for the mountains in {hex_}.", [hex_], caveat="our reading")
    if (size := size_of(position, load_of(position, craft))) > WAVE:
        yield bars("18.5", f"One roll covers {WAVE} RE, and these craft carry {figure(size)}.", units=ids(craft))


def fits_the_port(position: Pos, craft: Sequence[Unit]) -> bool:
    return 0 < bulk(position, load_of(position, craft)) <= port_room(position, craft[0].hex, UN)


def judge_landing(position: Pos, picked: Sequence[Unit], as_port: bool = False) -> Iterator[Reason]:
    craft = picked_craft(position, picked)
    if len({ship.hex for ship in craft}) != 1:
        yield fault("3.8", "Only landing craft and LSTs put cargo ashore: pick those in one hex.", units=ids(picked))
        return
    hex_, cargo = craft[0].hex, load_of(position, craft)
    if not as_port and fits_the_port(position, craft):
        yield Reason(
            "3.8", f"The load is within the capacity of {titled(position, hex_)}, so there is no roll.", (hex_,)
        )
        return
    yield from (faults := list(shore_faults(position, craft, hex_)))
    if faults:
        return
    if troops(position, hex_, COMMUNIST):
        yield bars("18.6", f"{hex_} is defended, so it must be stormed in the Combat Phase.", [hex_])
    elif hex_ in prizes(position, UN) and not any(attack_capable(position, unit) for unit in cargo):
        yield bars("4.8c", f"Only attack-capable units can take what the enemy has in {hex_}.", [hex_])
    elif as_port:
        if craft[0].type != "lst" or craft[1:]:
            yield fault("3.8", "One LST counter at a time becomes a port.", units=ids(craft))
        if hex_ in all_ports(position):
            yield bars("18.4f", f"{hex_} has a port already.", [hex_])
    elif not cargo:
        yield fault("3.8", f"There is nothing aboard {listed(ids(craft))}.", units=ids(craft))
    elif beach(position, hex_) != "port" and not any(unit.is_combat for unit in cargo):
        yield bars("18.5", f"Supply and trucks land only at a working port, and {hex_} is none.", [hex_])
    yield from landing_sheet(position, approach(position, hex_, cargo)).reasons


def landing_preview(position: Pos, picked: Sequence[Unit], as_port: bool = False) -> Worksheet | None:
    craft = picked_craft(position, picked)
    if not craft or not sound(judge_landing(position, picked, as_port)):
        return None
    if not as_port and fits_the_port(position, craft):
        return None
    return landing_sheet(position, approach(position, craft[0].hex, load_of(position, craft)))
