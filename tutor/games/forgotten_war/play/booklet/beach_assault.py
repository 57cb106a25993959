"""OCS 18.6 Storming a defended beach."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.state import Wave
from tutor.games.forgotten_war.model.counters import COMMUNIST, CRAFT, UN, Unit
from tutor.games.forgotten_war.model.map import is_coastal
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.play.actions import at_target
from tutor.games.forgotten_war.play.booklet.landings import roll_ashore, with_cargo
from tutor.games.forgotten_war.play.series.combat import fight
from tutor.games.forgotten_war.rules.booklet.beach_assault import beaches_to_storm, judge_assault, stormers
from tutor.games.forgotten_war.rules.booklet.landings import approach, picked_craft
from tutor.games.forgotten_war.rules.booklet.sea_box import load_of
from tutor.games.forgotten_war.rules.series.attack import Battle
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.losses import eliminate
from tutor.kit.actions import button, pick_action
from tutor.kit.menu import Action, ask, told


def _storm(position: Pos, picked: Sequence[Unit], target: Hex) -> Steps[Pos]:
    craft = picked_craft(position, picked)
    units, defenders = stormers(position, craft), ids(troops(position, target, COMMUNIST))
    position = position.updating(units, mode="combat", fought=True).with_state(
        attacked=(*position.state.attacked, target)
    )
    wave, way = Wave(craft=ids(craft)), approach(position, target, load_of(position, craft))
    if not defenders:
        return (yield from roll_ashore(position, wave, target, way))
    buttons = button("stand", "Fight"), button("give-way", f"Give up {listed(defenders)}, and force a landing roll")
    reply = yield from ask(position, COMMUNIST, f"{target} is stormed from the sea.", "OCS 18.6", buttons)
    if reply.verb == "give-way":
        return (yield from roll_ashore(eliminate(position, defenders), wave, target, way))
    position = yield from fight(position, Battle(units, target, "beach"))
    if troops(position, target, COMMUNIST):
        position = eliminate(position, ids(craft))
        yield from told(
            position,
            says("18.6", f"{target} is not cleared, so the craft and all aboard are lost.", [target]),
            pause=True,
        )
    return position


def beach_assault_action(position: Pos) -> Action:
    held, near = beaches_to_storm(position), position.board.neighbours
    afloat = (unit for unit in position.of(UN) if unit.type in CRAFT and not unit.box and stormers(position, [unit]))
    tries = [
        Pick("storm", (ship.id,), (h,))
        for ship in afloat
        for h in near[ship.hex]
        if h in held and is_coastal(position, h)
    ]
    able = with_cargo(position, position.named(pick.units[0] for pick in tries))
    how = "Pick loaded craft, then the defended coastal hex next to them."
    action = pick_action(position, "storm", "Storm a beach", how, able, at_target(judge_assault), at_target(_storm))
    return replace(action, group="stack", shape="hex", candidates=tries.copy)
