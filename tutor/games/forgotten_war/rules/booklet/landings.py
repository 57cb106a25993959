"""3.8 Amphibious landings and LST ports, with OCS 18.4f and 18.5."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault, sound
from tutor.engine.words import figure, listed
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.booklet.geography import is_north, titled
from tutor.games.forgotten_war.model.booklet.state import Wave
from tutor.games.forgotten_war.model.counters import COMMUNIST, CRAFT, TOKENS, UN, Unit
from tutor.games.forgotten_war.model.descriptions import name_of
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
from tutor.games.forgotten_war.rules.booklet.waves import committed, fewest_rolls
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import closed, closures, prizes
from tutor.games.forgotten_war.rules.series.ports import all_ports, port_capacity, port_room
from tutor.games.forgotten_war.rules.series.sizes import size_of
from tutor.games.forgotten_war.rules.series.strength import barrage_strength
from tutor.games.forgotten_war.rules.series.terrain import terrains
from tutor.games.forgotten_war.rules.series.zones import attack_capable, enemy_zone

PACE_ASHORE = Fraction(1, 2)
"""The share of their MA that troops have left on landing (OCS 18.5h)."""


class Landing(NamedTuple):
    craft: list[Unit]
    docked: list[Unit]
    """The cargo that the port takes, with no roll. Of a dump, that much of it."""
    rolls: bool


def is_working_port(position: Pos, hex_: Hex) -> bool:
    """For craft an enemy zone always shuts it, since 4.14's deliveries by night are shipping alone."""
    return bool(port_capacity(position, hex_, UN).value) and hex_ not in enemy_zone(position, UN)


def is_late(position: Pos) -> bool:
    """Is this a phase in which craft move, but roll for no landing?"""
    return position.phase in ("reaction", "exploitation")


@part
def beach(position: Pos, hex_: Hex) -> str:
    """The terrain that gives the row: a friendly port, or else the hardest in the hex."""
    if is_working_port(position, hex_):
        return "port"
    ground, *towns = terrains(position, hex_)
    return "city" if "minor-city" in towns else ground


@part
def is_marine(position: Pos, unit: Unit) -> bool:
    return unit.nationality == "usmc" or unit.type == "marine"


@part
def approach(position: Pos, hex_: Hex, cargo: Sequence[Unit]) -> Approach:
    distance, afloat = position.board.distance, [unit for unit in position.of(UN) if not unit.box]
    guns = (unit for unit in afloat if unit.type == "sag" and distance(unit.hex, hex_) <= unit.range)
    decks = (unit for unit in afloat if unit.type == "carrier" and distance(unit.hex, hex_) <= CARRIER_RANGE)
    wings = (sum(barrage_strength(position, p) for p in afloat if p.aboard == deck.id and p.active) for deck in decks)
    near = (unit for h in position.board.neighbours[hex_] for unit in troops(position, h, COMMUNIST))
    load = [unit for unit in cargo if unit.is_combat]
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
        yield bars("18.5f", f"One roll covers {WAVE} RE, and these craft carry {figure(size)}.", units=ids(craft))


def _quay_room(position: Pos, hex_: Hex) -> Fraction:
    return port_room(position, hex_, UN) if is_working_port(position, hex_) else Fraction(0)


@part
def fits_the_port(position: Pos, hex_: Hex, cargo: Sequence[Unit]) -> bool:
    """The table's footnote waives the roll for a load within the port's capacity, and for no other."""
    return 0 < bulk(position, cargo) <= _quay_room(position, hex_)


def plan_landing(position: Pos, picked: Sequence[Unit], as_port: bool = False) -> Landing:
    """A port takes all that was picked if it can. If not it takes what supply and trucks it can, and the troops roll."""
    craft = picked_craft(position, picked)
    hex_, cargo = craft[0].hex, load_of(position, craft)
    if as_port:
        return Landing(craft, [], True)
    for load in ([] if any(unit.is_ship for unit in picked) else list(picked), cargo):
        if fits_the_port(position, hex_, load):
            return Landing(craft, load, False)
    room, docked = _quay_room(position, hex_), []
    for unit in (unit for unit in cargo if not unit.is_combat):
        share = replace(unit, sp=min(unit.sp, Fraction(int(room * TOKENS), TOKENS))) if unit.is_dump else unit
        if 0 < (size := bulk(position, [share])) <= room:
            docked.append(share)
            room -= size
    return Landing(craft, docked, any(unit.is_combat for unit in cargo) and not (docked and is_late(position)))


def _roll_faults(position: Pos, craft: Sequence[Unit], as_port: bool) -> Iterator[Reason]:
    hex_, cargo = craft[0].hex, load_of(position, craft)
    if is_late(position):
        text = "A landing is rolled for only in the Movement Phase. Now craft may only unload what a port can take."
        yield bars("18.5d", text, [hex_], ids(craft))
    elif faults := list(shore_faults(position, craft, hex_)):
        yield from faults
    elif troops(position, hex_, COMMUNIST):
        yield bars("18.6", f"{hex_} is defended, so it must be stormed in the Combat Phase.", [hex_])
    elif hex_ in prizes(position, UN) and not any(attack_capable(position, unit) for unit in cargo):
        yield bars("4.8c", f"Only attack-capable units can take what the enemy has in {hex_}.", [hex_])
    elif as_port and (craft[0].type != "lst" or craft[1:]):
        yield fault("3.8", "One LST counter at a time becomes a port.", units=ids(craft))
    elif as_port:
        opening = (ship.hex for wave in position.state.waves if wave.as_port for ship in position.named(wave.craft))
        if hex_ in all_ports(position) or hex_ in opening:
            yield bars("18.4f", f"{hex_} has a port already, or an LST that is to be one.", [hex_])


def _idle_fault(position: Pos, craft: Sequence[Unit]) -> Reason:
    """Why craft with no troops aboard can unload nothing."""
    hex_ = craft[0].hex
    if not load_of(position, craft):
        return fault("3.8", f"There is nothing aboard {listed(ids(craft))}.", units=ids(craft))
    if is_working_port(position, hex_):
        text = f"{titled(position, hex_)} can handle only {figure(_quay_room(position, hex_))} SP more in this phase."
        return bars("19.0a", text, [hex_])
    return bars("18.5e", f"Supply and trucks land only at a working port, and {hex_} is none.", [hex_])


def judge_landing(position: Pos, picked: Sequence[Unit], as_port: bool = False) -> Iterator[Reason]:
    craft = picked_craft(position, picked)
    if len({ship.hex for ship in craft}) != 1 or not all((u.aboard or u.id) in ids(craft) for u in picked):
        yield fault("3.8", "Only landing craft and LSTs put cargo ashore: pick those in one hex.", units=ids(picked))
        return
    if position.state.landings_rolled:
        yield bars(
            "18.5f", "The landing rolls are made, and come after all that craft do in a phase.", units=ids(craft)
        )
        return
    if waiting := [ship.id for ship in craft if ship.id in committed(position)]:
        yield bars("18.5f", f"{listed(waiting)} must wait for the landing roll.", units=waiting)
        return
    hex_, (_, docked, rolls) = craft[0].hex, plan_landing(position, picked, as_port)
    if not (docked or rolls):
        yield _idle_fault(position, craft)
    if docked:
        text = f"{titled(position, hex_)} has the capacity for {listed(map(name_of, docked))}, with no roll."
        yield says("18.5g", text, [hex_])
    if not rolls:
        return
    yield from (faults := list(_roll_faults(position, craft, as_port)))
    if faults:
        return
    if stores := [unit for unit in load_of(position, craft) if not unit.is_combat and unit not in docked]:
        fate = "An LST that becomes a port loses them" if as_port else "They stay aboard"
        yield says("18.5e", f"Supply and trucks never land on a roll. {fate}.", units=ids(stores))
    yield from landing_sheet(position, wave_approach(position, craft, as_port)).reasons


def wave_approach(position: Pos, craft: Sequence[Unit], as_port: bool) -> Approach:
    """Of the roll that these craft would land on, with any that wait in their hex and must share it."""
    rolls = fewest_rolls(position, (*position.state.waves, Wave(craft=ids(craft), as_port=as_port)))
    together = next(wave.craft for wave in rolls if craft[0].id in wave.craft)
    return approach(position, craft[0].hex, load_of(position, position.named(together)))


def landing_preview(position: Pos, picked: Sequence[Unit], as_port: bool = False) -> Worksheet | None:
    if not (sound(judge_landing(position, picked, as_port)) and plan_landing(position, picked, as_port).rolls):
        return None
    return landing_sheet(position, wave_approach(position, picked_craft(position, picked), as_port))
