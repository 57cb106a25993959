"""3.8 Amphibious landings and LST ports, with OCS 18.4f and 18.5."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import TWO_DICE, Choice, Note, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import figure, listed
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.booklet.geography import is_north, titled
from tutor.games.forgotten_war.booklet.overlay import button
from tutor.games.forgotten_war.booklet.placing import name_of
from tutor.games.forgotten_war.booklet.sea_box import WAVE, load_of
from tutor.games.forgotten_war.booklet.shipping import bulk
from tutor.games.forgotten_war.booklet.tables import (
    BEACH_ROWS,
    LANDING_RESULTS,
    Approach,
    landing_result,
    landing_sheet,
)
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, Unit, troops
from tutor.games.forgotten_war.counters import CRAFT
from tutor.games.forgotten_war.series import hooks, ports
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.control import closed, go, prizes, take
from tutor.games.forgotten_war.series.dumps import add_supply
from tutor.games.forgotten_war.series.losses import eliminate
from tutor.games.forgotten_war.series.offering import offered
from tutor.games.forgotten_war.series.stacking import size_of
from tutor.games.forgotten_war.series.strength import barrage_strength
from tutor.games.forgotten_war.series.terrain import is_coastal, terrains
from tutor.games.forgotten_war.series.zones import attack_capable

CARRIER_RANGE, CARRIER_STRENGTH = 10, 20


@part
def beach(position: Pos, hex_: Hex) -> str:
    """The terrain that gives the row: a friendly port, or else the hardest in the hex."""
    if ports.capacity(position, hex_, UN).value and hex_ not in position.state.new_ports:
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


def picked_craft(position: Pos, pick: Pick) -> list[Unit]:
    """A click on cargo means the craft that carries it."""
    names = (unit.aboard or unit.id for unit in position.named(pick.units))
    return [unit for unit in position.named(names) if unit.type in CRAFT and not unit.box]


def with_cargo(position: Pos, craft: Iterable[Unit]) -> list[Unit]:
    """All that may be clicked to pick these craft."""
    return [unit for ship in craft for unit in (ship, *load_of(position, [ship]))]


def shore_faults(position: Pos, craft: Sequence[Unit], hex_: Hex) -> Iterator[Reason]:
    if not is_coastal(position, hex_):
        yield fault("3.8", f"Craft land their cargo in a coastal hex, and {hex_} is none.", [hex_], ids(craft))
    elif hex_ in closed(position, UN):
        yield from (fault(c.rule, c.text, [hex_]) for c in hooks.closures(position, UN) if hex_ in c.hexes)
    elif beach(position, hex_) not in BEACH_ROWS:
        yield fault("3.8", f"The landing table has no row for the mountains in {hex_}.", [hex_], caveat="our reading")
    if (size := size_of(position, load_of(position, craft))) > WAVE:
        yield bars("18.5", f"One roll covers {WAVE} RE, and these craft carry {figure(size)}.", units=ids(craft))


def _fits_the_port(position: Pos, craft: Sequence[Unit]) -> bool:
    return 0 < bulk(position, load_of(position, craft)) <= ports.room(position, craft[0].hex, UN)


def judge_landing(position: Pos, pick: Pick) -> Iterator[Reason]:
    craft = picked_craft(position, pick)
    if len({ship.hex for ship in craft}) != 1:
        yield fault("3.8", "Only landing craft and LSTs put cargo ashore: pick those in one hex.", units=pick.units)
        return
    hex_, cargo = craft[0].hex, load_of(position, craft)
    if pick.verb == "land" and _fits_the_port(position, craft):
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
    elif pick.verb == "open-port":
        if craft[0].type != "lst" or craft[1:]:
            yield fault("3.8", "One LST counter at a time becomes a port.", units=ids(craft))
        if hex_ in ports.ports(position):
            yield bars("18.4f", f"{hex_} has a port already.", [hex_])
    elif not cargo:
        yield fault("3.8", f"There is nothing aboard {listed(ids(craft))}.", units=ids(craft))
    elif beach(position, hex_) != "port" and not any(unit.is_combat for unit in cargo):
        yield bars("18.5", f"Supply and trucks land only at a working port, and {hex_} is none.", [hex_])
    yield from landing_sheet(position, approach(position, hex_, cargo)).reasons


def go_ashore(position: Pos, cargo: Sequence[Unit], hex_: Hex) -> Steps[Pos]:
    units = ids(unit for unit in cargo if not unit.is_dump)
    if units:
        position = yield from go(position.updating(units, aboard="", moved=True, halted=True), units, [hex_])
    for dump in (unit for unit in cargo if unit.is_dump):
        position = add_supply(position.without([dump.id]), UN, hex_, dump.tokens, carried=True)
    if cargo:
        yield Note(
            position,
            (Reason("3.8", f"Ashore in {titled(position, hex_)}: {listed(map(name_of, cargo))}.", (hex_,), units),),
        )
    return position


def _press_inland(position: Pos, units: Sequence[str]) -> Steps[Pos]:
    offers = button("combat-mode", "Combat Mode"), button("move-mode", "Move Mode")
    pick = yield Choice(position, UN, f"Choose the mode in which to land {listed(units)}.", offers, "OCS 18.5")
    position = position.updating(units, mode=pick.verb.removesuffix("-mode"), halted=False, has_fuel=True)
    position = position.with_units(replace(u, spent=Fraction(u.face_ma, 2), start=u.hex) for u in position.named(units))
    position = position.with_state(moving=tuple(units))
    yield Note(
        position, (says("18.5", "They may go on now with half their MA, and need no fuel for it.", units=units),)
    )
    return position


def roll_ashore(position: Pos, craft: Sequence[Unit], hex_: Hex, as_port: bool = False) -> Steps[Pos]:
    cargo = load_of(position, craft)
    way = approach(position, hex_, cargo)
    prompt = f"Roll for the landing in {titled(position, hex_)}."
    roll = (yield Roll(position, UN, prompt, "3.8", ids(craft), TWO_DICE, sheet=landing_sheet(position, way))).number
    result, sheet = landing_result(position, way, roll), landing_sheet(position, way, roll)
    if result == "failure":
        position = eliminate(position, ids(craft))
    opened = as_port and result == "success"
    outcome = Reason("3.8", f"{result.title()}: {'the LST is safely beached' if opened else LANDING_RESULTS[result]}.")
    yield Note(position, (*sheet.reasons, outcome), pause=True, sheet=sheet)
    if result == "failure":
        return position
    landed = [unit for unit in cargo if unit.is_combat or opened or way.terrain == "port"]
    position = yield from go_ashore(position, landed, hex_)
    if way.terrain == "port" or opened:
        position = ports.use_port(position, hex_, max(bulk(position, landed), Fraction(opened)))
    if opened:
        lst, position = position.units[craft[0].id], position.with_state(new_ports=(*position.state.new_ports, hex_))
        position = position.updating([lst.id], points=lst.points - 1) if lst.points > 1 else position.without([lst.id])
        position = take(position, UN, [hex_]).with_markers("lst-port", (*position.marked("lst-port"), hex_))
        yield Note(
            position, (Reason("3.8", f"The LST is now a 1 SP port in {hex_}, and a UN supply source.", (hex_,)),)
        )
    elif result == "mixed":
        left = listed(map(name_of, load_of(position, craft)))
        position = eliminate(position, ids(craft))
        if left:
            yield Note(
                position,
                (says("18.5", f"With no port to land at, {left} is lost with the craft.", caveat="our reading"),),
            )
    return position


def land(position: Pos, pick: Pick) -> Steps[Pos]:
    craft = picked_craft(position, pick)
    hex_, cargo = craft[0].hex, load_of(position, craft)
    position = position.updating(ids(craft), moved=True, halted=True).with_state(moving=())
    if pick.verb == "land" and _fits_the_port(position, craft):
        return (yield from go_ashore(ports.use_port(position, hex_, bulk(position, cargo)), cargo, hex_))
    position = yield from roll_ashore(position, craft, hex_, as_port=pick.verb == "open-port")
    ashore = ids(unit for unit in position.named(ids(cargo)) if unit.is_combat and unit.is_ashore)
    return (yield from _press_inland(position, ashore)) if ashore else position


def preview(position: Pos, pick: Pick) -> Worksheet | None:
    craft = picked_craft(position, pick)
    if not craft or any(why.fault for why in judge_landing(position, pick)):
        return None
    if pick.verb == "land" and _fits_the_port(position, craft):
        return None
    return landing_sheet(position, approach(position, craft[0].hex, load_of(position, craft)))


def landings(position: Pos) -> tuple[Deed, ...]:
    inshore = [
        unit for unit in position.of(UN) if unit.type in CRAFT and not unit.box and is_coastal(position, unit.hex)
    ]
    loaded = [ship for ship in inshore if load_of(position, [ship])]
    lsts = [ship for ship in inshore if ship.type == "lst" and ship.hex not in ports.ports(position)]
    judge, perform, sheet = partial(judge_landing, position), partial(land, position), partial(preview, position)

    def offer(verb: str, label: str, how: str, craft: list[Unit]) -> tuple[Deed, ...]:
        picks = [Pick(verb, (ship.id,)) for ship in craft]
        units = with_cargo(position, craft)
        return offered(position, verb, label, how, units, judge, perform, preview=sheet, candidates=lambda: picks)

    return (
        *offer("land", "Land", "Pick craft in a coastal hex.", loaded),
        *offer("open-port", "Open an LST port", "Pick an LST on the coast.", lsts),
    )
