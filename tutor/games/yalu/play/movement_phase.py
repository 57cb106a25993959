"""The Movement Phase. A move is made a leg at a time, and ends when another counter starts (9.1.1)."""

from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.sketches import haloed
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.model.state import Pos, forces, held_by
from tutor.games.yalu.play.actions import in_place, permitted
from tutor.games.yalu.play.formations import formation_actions
from tutor.games.yalu.play.guerrilla_rolls import hunt
from tutor.games.yalu.play.infiltrating import infiltrate_action
from tutor.games.yalu.play.marching import march_action
from tutor.games.yalu.play.rail_movement import rail_action
from tutor.games.yalu.play.shipping import come_back, drop_action, leaving_actions
from tutor.games.yalu.rules import morale
from tutor.games.yalu.rules.move_order import finished_moving, is_free_to_move, not_theirs, out_of_turn
from tutor.games.yalu.rules.movement import may_end_overstacked
from tutor.games.yalu.rules.neutralization import punish_overstacking
from tutor.kit.actions import button
from tutor.kit.menu import Menu, choose, logged, told


def move_once(position: Pos) -> Steps[Pos | None]:
    """One leg of a move, or the like. None when the side has finished."""
    side = position.side
    if not position.state.begun:
        position = position.with_state(begun=True)
        position = yield from come_back(position) if side == UN else told(position)
    units = forces(position, side)
    shaken = (u for u in units if u.neutralized and not (u.regrouping or u.moved))
    judge = permitted(
        not_theirs, lambda position, picked: [r for u in picked for r in morale.judge_regrouping(position, u)]
    )
    menu: list[Menu] = [
        march_action(position, out_of_turn, (u for u in position.of(side) if not u.is_ship)),
        infiltrate_action(position, out_of_turn),
        in_place(position, "regroup", "Regroup", "15.4.1", shaken, judge, morale.start_regrouping),
        rail_action(position, out_of_turn, units),
    ]
    if side == UN:
        menu.append(formation_actions(position, finished_moving, units))
        menu += [leaving_actions(position, units), drop_action(position, units)]
    menu.append(button("done", "End movement"))
    spent = haloed(
        ids(u for u in position.of(side) if u.moved and (u.halted or not is_free_to_move(position, u))), "spent"
    )
    after = yield from choose(position, side, "Move any of your units, or none.", "9.1.2", menu, marks=spent)
    if after is None or not _judged_on_arrival(position):
        return after
    entered = {unit.hex for unit in forces(after, side) if unit.hex != position.units[unit.id].hex}
    return (yield from logged(punish_overstacking(after, side, entered)))


def _judged_on_arrival(position: Pos) -> bool:
    return position.side == COMMUNIST and may_end_overstacked(position)


def end_movement(position: Pos) -> Steps[Pos]:
    if not _judged_on_arrival(position):
        position = yield from logged(punish_overstacking(position, position.side, held_by(position, position.side)))
    return (yield from hunt(position)) if position.side == UN else position
