"""Moving, landing and fighting with either side, outside the order of play."""

from functools import partial

from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.games.macarthur.model.counters import enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import under_attack
from tutor.games.macarthur.play.arrivals import arrivals
from tutor.games.macarthur.play.fighting import fight_next
from tutor.games.macarthur.play.marks import attack_marks
from tutor.games.macarthur.play.movement_phase import move, points_in_words
from tutor.games.macarthur.rules.movement import reset_movement, turn_of
from tutor.games.macarthur.rules.reserves import waiting
from tutor.kit.actions import button
from tutor.kit.menu import act


def _fight_all(position: Pos) -> Steps[Pos]:
    while under_attack(position, position.side):
        position = yield from fight_next(position)
    return reset_movement(position)


def free_play(position: Pos) -> Steps[Pos]:
    turns, other = {position.side: position}, enemy(position.side)
    if under_attack(position, position.side):
        buttons = [button("done", "Fight the battles", partial(_fight_all, position))]
    else:
        fresh = reset_movement(position)
        turns[other] = turn_of(fresh, other)
        why = [Reason("movement", "A new turn: points left over are lost, and every road is empty again.")]
        buttons = [
            button("rest", "Start a fresh turn", lambda: fresh, why, when=fresh != position),
            button("switch", f"Play {other}", lambda: turns[other], why, when=waiting(position, other).total > 0),
        ]
    menu = move(position, turns), arrivals(position), buttons
    return act(position, "", points_in_words(position), "movement", menu, marks=attack_marks(position))
