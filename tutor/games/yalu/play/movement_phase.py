"""The Movement Phase. A move is made a leg at a time, and ends when another counter starts (9.1.1)."""

from tutor.engine.deeds import choose
from tutor.engine.look import Marks
from tutor.engine.procedure import Steps
from tutor.games.yalu.model.counters import UN
from tutor.games.yalu.model.state import Pos, forces
from tutor.games.yalu.play.formations import formation_deeds
from tutor.games.yalu.play.guerrilla_rolls import hunt
from tutor.games.yalu.play.infiltrating import infiltration_deeds
from tutor.games.yalu.play.marching import move_deed
from tutor.games.yalu.play.menu import button, ruled, told, unit_deed
from tutor.games.yalu.play.rail_movement import rail_deeds
from tutor.games.yalu.play.shipping import come_back, drop_deeds, leaving_deeds
from tutor.games.yalu.rules import morale
from tutor.games.yalu.rules.move_order import finished_moving, not_theirs, out_of_turn
from tutor.games.yalu.rules.neutralization import punish_overstacking


def move_once(position: Pos) -> Steps[Pos | None]:
    """One leg of a move, or the like. None when the side has finished."""
    side = position.side
    if not position.state.begun:
        position = position.with_state(begun=True)
        position = yield from come_back(position) if side == UN else told(position)
    units = forces(position, side)
    deeds = [
        move_deed(position, out_of_turn, (u for u in position.of(side) if not u.is_ship)),
        *infiltration_deeds(position, out_of_turn),
        *unit_deed(
            position,
            "regroup",
            "Regroup",
            "15.4.1",
            (u for u in units if u.neutralized and not (u.regrouping or u.moved)),
            lambda picked: not_theirs(position, picked) or morale.judge_regrouping(position, picked),
            lambda picked: morale.start_regrouping(position, picked),
        ),
        *rail_deeds(position, out_of_turn, units),
    ]
    if side == UN:
        deeds += [
            *formation_deeds(position, finished_moving, units),
            *leaving_deeds(position, units),
            *drop_deeds(position, units),
        ]
    spent = Marks(
        halos={u.id: "spent" for u in position.of(side) if u.moved and (u.halted or u.id not in position.state.moving)}
    )
    done = button("done", "End movement")
    return (yield from choose(position, side, "Move any of your units, or none.", "9.1.2", deeds, done, spent))


def end_movement(position: Pos) -> Steps[Pos]:
    position = yield from ruled(punish_overstacking(position, position.side))
    return (yield from hunt(position)) if position.side == UN else position
