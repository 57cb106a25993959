"""OCS 18.6 Storming a defended beach."""

from collections.abc import Iterator
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Pick, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.booklet.landings import picked_craft, roll_ashore, shore_faults, with_cargo
from tutor.games.forgotten_war.booklet.overlay import button
from tutor.games.forgotten_war.booklet.sea_box import load_of
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, Unit, held_by, troops
from tutor.games.forgotten_war.counters import CRAFT
from tutor.games.forgotten_war.series.attack import Battle
from tutor.games.forgotten_war.series.battle import fight
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.losses import eliminate
from tutor.games.forgotten_war.series.offering import offered
from tutor.games.forgotten_war.series.paying import supply_attack
from tutor.games.forgotten_war.series.terrain import is_coastal
from tutor.games.forgotten_war.series.zones import attack_capable


def _stormers(position: Pos, craft: list[Unit]) -> tuple[str, ...]:
    return ids(unit for unit in load_of(position, craft) if attack_capable(position, unit) and not unit.fought)


def judge_assault(position: Pos, pick: Pick) -> Iterator[Reason]:
    craft, target = picked_craft(position, pick), pick.hexes[0]
    if len({ship.hex for ship in craft}) != 1 or not (units := _stormers(position, craft)):
        yield bars("18.6", "Pick landing craft in one hex, with troops aboard that can attack.", units=pick.units)
    elif target not in position.board.neighbours[craft[0].hex] or not troops(position, target, COMMUNIST):
        yield bars("18.6", f"{target} is not a defended hex next to the craft.", [target])
    elif target in position.state.attacked:
        yield bars("9.1", f"{target} has been attacked in this segment already.", [target])
    else:
        yield from shore_faults(position, craft, target)
        yield from (reason for reason in supply_attack(position, position.named(units)).reasons if reason.fault)
        yield says(
            "18.6",
            f"{listed(units)} storm {target}. Unless they clear it, they are lost with their craft.",
            [target],
            units,
        )


def storm(position: Pos, pick: Pick) -> Steps[Pos]:
    craft, target = picked_craft(position, pick), pick.hexes[0]
    units, defenders = _stormers(position, craft), ids(troops(position, target, COMMUNIST))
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


def assaults(position: Pos) -> tuple[Deed, ...]:
    held, near = held_by(position, COMMUNIST), position.board.neighbours
    afloat = (unit for unit in position.of(UN) if unit.type in CRAFT and not unit.box and _stormers(position, [unit]))
    tries = [(ship, h) for ship in afloat for h in near[ship.hex] if h in held and is_coastal(position, h)]
    return offered(
        position,
        "storm",
        "Storm a beach",
        "Pick loaded craft, then the defended coastal hex next to them.",
        with_cargo(position, {ship.id: ship for ship, _ in tries}.values()),
        partial(judge_assault, position),
        partial(storm, position),
        shape="hex",
        candidates=lambda: (Pick("storm", (ship.id,), (h,)) for ship, h in tries),
    )
