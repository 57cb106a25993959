"""3.8 Making a landing, and opening an LST port."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tutor.engine.dice import TWO_DICE
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.geography import titled
from tutor.games.forgotten_war.model.counters import CRAFT, UN, Unit
from tutor.games.forgotten_war.model.descriptions import name_of
from tutor.games.forgotten_war.model.figures import times
from tutor.games.forgotten_war.model.map import is_coastal
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.series.capture import go
from tutor.games.forgotten_war.rules.booklet.landing_table import LANDING_RESULTS, landing_result, landing_sheet
from tutor.games.forgotten_war.rules.booklet.landings import (
    PACE_ASHORE,
    approach,
    fits_the_port,
    judge_landing,
    landing_preview,
    picked_craft,
)
from tutor.games.forgotten_war.rules.booklet.sea_box import load_of
from tutor.games.forgotten_war.rules.booklet.shipping import bulk
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.control import take
from tutor.games.forgotten_war.rules.series.dumps import add_supply
from tutor.games.forgotten_war.rules.series.losses import eliminate
from tutor.games.forgotten_war.rules.series.ports import LST_PORT_SP, all_ports, use_port
from tutor.kit.actions import button, units_action
from tutor.kit.menu import Action, Menu, ask, told


def with_cargo(position: Pos, craft: Iterable[Unit]) -> list[Unit]:
    """All that may be clicked to pick these craft."""
    return [unit for ship in craft for unit in (ship, *load_of(position, [ship]))]


def go_ashore(position: Pos, cargo: Sequence[Unit], hex_: Hex) -> Steps[Pos]:
    units = ids(unit for unit in cargo if not unit.is_dump)
    if units:
        position = yield from go(position.updating(units, aboard="", moved=True, halted=True), units, [hex_])
    for dump in (unit for unit in cargo if unit.is_dump):
        position = add_supply(position.without([dump.id]), UN, hex_, dump.tokens, carried=True)
    if cargo:
        yield from told(
            position,
            Reason("3.8", f"Ashore in {titled(position, hex_)}: {listed(map(name_of, cargo))}.", (hex_,), units),
        )
    return position


def _press_inland(position: Pos, units: Sequence[str]) -> Steps[Pos]:
    buttons = button("combat-mode", "Combat Mode"), button("move-mode", "Move Mode")
    pick = yield from ask(position, UN, f"Choose the mode in which to land {listed(units)}.", "OCS 18.5", buttons)
    position = position.updating(units, mode=pick.verb.removesuffix("-mode"), halted=False, has_fuel=True)
    position = position.with_units(
        replace(u, spent=u.face_ma * (1 - PACE_ASHORE), start=u.hex) for u in position.named(units)
    )
    position = position.with_state(moving=tuple(units))
    return (
        yield from told(
            position,
            says(
                "18.5", f"They may go on now with {times(PACE_ASHORE)} their MA, and need no fuel for it.", units=units
            ),
        )
    )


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
        position = use_port(position, hex_, max(bulk(position, landed), Fraction(LST_PORT_SP if opened else 0)))
    if opened:
        lst, position = position.units[craft[0].id], position.with_state(new_ports=(*position.state.new_ports, hex_))
        position = position.updating([lst.id], points=lst.points - 1) if lst.points > 1 else position.without([lst.id])
        position = take(position, UN, [hex_]).with_markers("lst-port", (*position.marked("lst-port"), hex_))
        yield from told(
            position,
            Reason("3.8", f"The LST is now a {LST_PORT_SP} SP port in {hex_}, and a UN supply source.", (hex_,)),
        )
    elif result == "mixed":
        left = listed(map(name_of, load_of(position, craft)))
        position = eliminate(position, ids(craft))
        if left:
            yield from told(
                position, says("18.5", f"With no port to land at, {left} is lost with the craft.", caveat="our reading")
            )
    return position


def _land(position: Pos, picked: Sequence[Unit], as_port: bool) -> Steps[Pos]:
    craft = picked_craft(position, picked)
    hex_, cargo = craft[0].hex, load_of(position, craft)
    position = position.updating(ids(craft), moved=True, halted=True).with_state(moving=())
    if not as_port and fits_the_port(position, craft):
        return (yield from go_ashore(use_port(position, hex_, bulk(position, cargo)), cargo, hex_))
    position = yield from roll_ashore(position, craft, hex_, as_port)
    ashore = ids(unit for unit in position.named(ids(cargo)) if unit.is_combat and unit.is_ashore)
    return (yield from _press_inland(position, ashore)) if ashore else position


def landing_actions(position: Pos) -> Menu:
    inshore = [
        unit for unit in position.of(UN) if unit.type in CRAFT and not unit.box and is_coastal(position, unit.hex)
    ]
    loaded = [ship for ship in inshore if load_of(position, [ship])]
    lsts = [ship for ship in inshore if ship.type == "lst" and ship.hex not in all_ports(position)]

    def action(verb: str, label: str, how: str, craft: list[Unit], as_port: bool) -> Action:
        judge, land = partial(judge_landing, as_port=as_port), partial(_land, as_port=as_port)
        return replace(
            units_action(position, verb, label, how, with_cargo(position, craft), judge, land, group="stack"),
            preview=lambda pick: landing_preview(position, position.named(pick.units), as_port),
            candidates=lambda: (Pick(verb, (ship.id,)) for ship in craft),
        )

    return (
        action("land", "Land", "Pick craft in a coastal hex.", loaded, as_port=False),
        action("open-port", "Open an LST port", "Pick an LST on the coast.", lsts, as_port=True),
    )
