"""3.8 Making a landing, and opening an LST port."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.dice import TWO_DICE
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.booklet.geography import titled
from tutor.games.forgotten_war.model.booklet.state import Wave
from tutor.games.forgotten_war.model.counters import CRAFT, TOKENS, UN, Unit
from tutor.games.forgotten_war.model.descriptions import name_of
from tutor.games.forgotten_war.model.figures import times
from tutor.games.forgotten_war.model.map import is_coastal
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.choices import one_of
from tutor.games.forgotten_war.play.series.capture import go
from tutor.games.forgotten_war.rules.booklet.landing_table import (
    LANDING_RESULTS,
    Approach,
    landing_result,
    landing_sheet,
)
from tutor.games.forgotten_war.rules.booklet.landings import (
    PACE_ASHORE,
    approach,
    is_late,
    judge_landing,
    landing_preview,
    plan_landing,
)
from tutor.games.forgotten_war.rules.booklet.sea_box import load_of
from tutor.games.forgotten_war.rules.booklet.shipping import bulk
from tutor.games.forgotten_war.rules.booklet.waves import all_craft_are_in, committed, fewest_rolls
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.control import take
from tutor.games.forgotten_war.rules.series.dumps import add_supply, spend
from tutor.games.forgotten_war.rules.series.losses import eliminate
from tutor.games.forgotten_war.rules.series.ports import LST_PORT_SP, all_ports, use_port
from tutor.kit.actions import button, units_action
from tutor.kit.menu import Action, Menu, told

_MODES = {"combat-mode": "Combat Mode", "move-mode": "Move Mode"}


def with_cargo(position: Pos, craft: Iterable[Unit]) -> list[Unit]:
    """All that may be clicked to pick these craft."""
    return [unit for ship in craft for unit in (ship, *load_of(position, [ship]))]


def _go_ashore(position: Pos, cargo: Sequence[Unit], hex_: Hex) -> Steps[Pos]:
    counters = [replace(u, aboard="", moved=True, halted=True, carried=u.sp) for u in cargo if not u.is_dump]
    if counters:
        position = yield from go(position.with_units(counters), ids(counters), [hex_])
    for dump in (unit for unit in cargo if unit.is_dump):
        position = add_supply(spend(position, dump.id, dump.tokens), UN, hex_, dump.tokens, carried=True)
    if cargo:
        text = f"Ashore in {titled(position, hex_)}: {listed(map(name_of, cargo))}."
        yield from told(position, Reason("3.8", text, (hex_,), ids(counters)))
    return position


def _choose_modes(position: Pos, units: Sequence[str]) -> Steps[Pos]:
    turning = ids(unit for unit in position.named(units) if unit.is_combat and not unit.is_repl)
    if not turning:
        return position
    labels = _MODES | ({"one-by-one": "Choose for each"} if turning[1:] else {})
    verb = yield from one_of(position, UN, f"Choose the mode in which to land {listed(turning)}.", "18.5c", labels)
    if verb in _MODES:
        return position.updating(turning, mode=verb.removesuffix("-mode"))
    for id_ in turning:
        position = yield from _choose_modes(position, [id_])
    return position


def _press_inland(position: Pos, units: Sequence[str]) -> Steps[Pos]:
    position = yield from _choose_modes(position, units)
    able = [
        replace(u, moved=False, halted=False, has_fuel=True, spent=u.face_ma * (1 - PACE_ASHORE), start=u.hex)
        for u in position.named(units)
        if u.face_ma
    ]
    position = position.with_units(able).with_state(moving=ids(able), landed=(*position.state.landed, *units))
    text = f"{listed(units)} may go on now with {times(PACE_ASHORE)} their MA, and need no fuel for it."
    return (yield from told(position, says("18.5h", text, units=units)))


def _lose(position: Pos, cargo: Sequence[Unit], cause: str) -> Steps[Pos]:
    """Supply and trucks, which no roll lands."""
    if cargo:
        text = f"Supply and trucks never land on a roll, so {cause}: {listed(map(name_of, cargo))}."
        position = eliminate(position, ids(unit for unit in cargo if not unit.is_dump))
        for dump in (unit for unit in cargo if unit.is_dump):
            position = spend(position, dump.id, dump.tokens)
        yield from told(position, says("18.5e", text))
    return position


def _open_port(position: Pos, lst: Unit) -> Steps[Pos]:
    """One point of the counter becomes the port. The others keep what they can hold."""
    hex_, room, spilt = lst.hex, (lst.points - 1) * TOKENS, list[Unit]()
    for unit in sorted(load_of(position, [lst]), key=lambda unit: unit.is_dump):
        size = int(bulk(position, [unit]) * TOKENS)
        if size <= room:
            room -= size
        elif unit.is_dump:
            spilt.append(replace(unit, sp=unit.sp * (size - room) / size))
            room = 0
        else:
            spilt.append(unit)
    position = yield from _lose(position, spilt, "what no LST is left to hold is lost")
    position = position.updating([lst.id], points=lst.points - 1) if lst.points > 1 else position.without([lst.id])
    position = take(position, UN, [hex_]).with_markers("lst-port", (*position.marked("lst-port"), hex_))
    position = position.with_state(new_ports=(*position.state.new_ports, hex_))
    text = f"The LST is now a {LST_PORT_SP} SP port in {hex_}, and from the next phase a UN supply source."
    return (yield from told(position, Reason("3.8", text, (hex_,))))


def roll_ashore(position: Pos, wave: Wave, hex_: Hex, way: Approach) -> Steps[Pos]:
    craft, prompt = position.named(wave.craft), f"Roll for the landing in {titled(position, hex_)}."
    roll = (yield Roll(position, UN, prompt, "3.8", ids(craft), TWO_DICE, sheet=landing_sheet(position, way))).number
    result, sheet = landing_result(position, way, roll), landing_sheet(position, way, roll)
    if result == "failure":
        position = eliminate(position, ids(craft))
    opened = wave.as_port and result == "success"
    outcome = Reason("3.8", f"{result.title()}: {'the LST is safely beached' if opened else LANDING_RESULTS[result]}.")
    yield Note(position, (*sheet.reasons, outcome), pause=True, sheet=sheet)
    if result == "failure":
        return position
    position = yield from _go_ashore(position, [unit for unit in load_of(position, craft) if unit.is_combat], hex_)
    if opened:
        return (yield from _open_port(position, position.units[craft[0].id]))
    if result == "mixed":
        position = yield from _lose(position, load_of(position, craft), "this is lost with the craft")
        return eliminate(position, ids(craft))
    return position


@part
def halt_all_craft(position: Pos) -> Pos:
    afloat = (unit.id for unit in position.of(UN) if unit.type in CRAFT and not unit.box)
    return position.updating(afloat, moved=True, halted=True).with_state(landings_rolled=True)


def roll_landings(position: Pos) -> Steps[Pos]:
    """OCS 18.5f: the craft move no more, every roll is made, and only then do the troops go on."""
    rolls = []
    for wave in fewest_rolls(position, position.state.waves):
        craft = position.named(wave.craft)
        cargo = load_of(position, craft)
        rolls.append((wave, craft[0].hex, approach(position, craft[0].hex, cargo), ids(cargo)))
    position = halt_all_craft(position).with_state(waves=(), moving=())
    for wave, hex_, way, _ in rolls:
        position = yield from roll_ashore(position, wave, hex_, way)
    for *_, carried in rolls:
        if ashore := ids(unit for unit in position.named(carried) if unit.is_ashore):
            position = yield from _press_inland(position, ashore)
    return position


def _land(position: Pos, picked: Sequence[Unit], as_port: bool) -> Steps[Pos]:
    craft, docked, rolls = plan_landing(position, picked, as_port)
    hex_ = craft[0].hex
    position = position.updating(ids(craft), moved=True, halted=True).with_state(moving=())
    if docked:
        position = yield from _go_ashore(use_port(position, hex_, bulk(position, docked)), docked, hex_)
        if not is_late(position):
            position = yield from _choose_modes(position, ids(docked))
    if rolls:
        position = position.with_state(waves=(*position.state.waves, Wave(craft=ids(craft), as_port=as_port)))
    if position.state.waves and all_craft_are_in(position):
        return (yield from roll_landings(position))
    if rolls:
        text = "The roll waits until every craft has moved. Bring in any others, then press Roll for the landings."
        yield from told(position, says("18.5f", text, [hex_], ids(craft)))
    return position


def landing_actions(position: Pos) -> Menu:
    waves, waiting = position.state.waves, committed(position)
    afloat = (u for u in position.of(UN) if u.type in CRAFT and not u.box and u.id not in waiting)
    inshore = [ship for ship in afloat if is_coastal(position, ship.hex) and not position.state.landings_rolled]
    loaded = [ship for ship in inshore if load_of(position, [ship])]
    lsts = [s for s in inshore if s.type == "lst" and s.hex not in all_ports(position) and not is_late(position)]

    def action(verb: str, label: str, how: str, craft: list[Unit], as_port: bool) -> Action:
        judge, land = partial(judge_landing, as_port=as_port), partial(_land, as_port=as_port)
        able = with_cargo(position, craft)
        return replace(
            units_action(position, verb, label, how, able, judge, land, group="stack"),
            preview=lambda pick: landing_preview(position, position.named(pick.units), as_port),
            candidates=lambda: (Pick(verb, (unit.id,)) for unit in able),
        )

    rolls = counted(len(fewest_rolls(position, waves)), "roll")
    closing = [says("18.5f", f"The craft have finished moving, and the landings take {rolls}.")]
    how = "Pick craft in a coastal hex. At a port, cargo picked alone is unloaded alone if it fits."
    return (
        action("land", "Land", how, loaded, as_port=False),
        action("open-port", "Open an LST port", "Pick an LST on the coast.", lsts, as_port=True),
        button("roll-landings", "Roll for the landings", partial(roll_landings, position), closing, when=bool(waves)),
    )
