"""OCS 18.6 Storming a defended beach."""

from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Pick, Steps
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import COMMUNIST, CRAFT, UN
from tutor.games.forgotten_war.model.map import is_coastal
from tutor.games.forgotten_war.model.state import Pos, held_by, troops
from tutor.games.forgotten_war.play.actions import button, offered
from tutor.games.forgotten_war.play.booklet.landings import roll_ashore, with_cargo
from tutor.games.forgotten_war.play.series.combat import fight
from tutor.games.forgotten_war.rules.booklet.beach_assault import judge_assault, stormers
from tutor.games.forgotten_war.rules.booklet.landings import picked_craft
from tutor.games.forgotten_war.rules.series.attack import Battle
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.losses import eliminate


def _storm(position: Pos, pick: Pick) -> Steps[Pos]:
    craft, target = picked_craft(position, position.named(pick.units)), pick.hexes[0]
    units, defenders = stormers(position, craft), ids(troops(position, target, COMMUNIST))
    position = position.updating(units, mode="combat", fought=True).with_state(
        attacked=(*position.state.attacked, target)
    )
    offers = button("stand", "Fight"), button("give-way", f"Give up {listed(defenders)}, and force a landing roll")
    reply = yield Choice(position, COMMUNIST, f"{target} is stormed from the sea.", offers, "OCS 18.6")
    if reply.verb == "give-way":
        return (yield from roll_ashore(eliminate(position, defenders), craft, target))
    position = yield from fight(position, Battle(units, target, "beach"))
    if troops(position, target, COMMUNIST):
        position = eliminate(position, ids(craft))
        yield Note(
            position,
            (says("18.6", f"{target} is not cleared, so the craft and all aboard are lost.", [target]),),
            pause=True,
        )
    return position


def beach_assault_actions(position: Pos) -> tuple[Deed, ...]:
    held, near = held_by(position, COMMUNIST), position.board.neighbours
    afloat = (unit for unit in position.of(UN) if unit.type in CRAFT and not unit.box and stormers(position, [unit]))
    tries = [(ship, h) for ship in afloat for h in near[ship.hex] if h in held and is_coastal(position, h)]
    return offered(
        position,
        "storm",
        "Storm a beach",
        "Pick loaded craft, then the defended coastal hex next to them.",
        with_cargo(position, {ship.id: ship for ship, _ in tries}.values()),
        lambda pick: judge_assault(position, position.named(pick.units), pick.hexes[0]),
        partial(_storm, position),
        shape="hex",
        candidates=lambda: (Pick("storm", (ship.id,), (h,)) for ship, h in tries),
    )
