"""Moving, landing and fighting with either side, outside the order of play."""

from tutor.engine.position import Side
from tutor.engine.procedure import Choice, Offer, Steps
from tutor.engine.ruling import Reason, verdict
from tutor.games.macarthur.model.counters import enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import under_attack
from tutor.games.macarthur.play.arrivals import arrival_offers
from tutor.games.macarthur.play.fighting import fight_next
from tutor.games.macarthur.play.marks import attack_marks
from tutor.games.macarthur.play.movement_phase import move_offer, perform, points_in_words
from tutor.games.macarthur.rules.movement import reset_movement
from tutor.games.macarthur.rules.reserves import waiting


def free_play(position: Pos) -> Steps[Pos]:
    fighting, other = under_attack(position, position.side), enemy(position.side)

    def turn_of(side: Side) -> Pos | None:
        return position if side == position.side else None if fighting else reset_movement(position).but(side=side)

    offers = [move_offer(position, turn_of), *arrival_offers(position)]
    fresh = verdict([Reason("movement", "A new turn: points left over are lost, and every road is empty again.")])
    if fighting:
        offers.append(Offer(verb="done", label="Fight the battles"))
    else:
        if reset_movement(position) != position:
            offers.append(Offer(verb="rest", label="Start a fresh turn", check=lambda _: fresh))
        if waiting(position, other).total:
            offers.append(Offer(verb="switch", label=f"Play {other}", check=lambda _: fresh))
    pick = yield Choice(position, "", points_in_words(position), tuple(offers), "movement", attack_marks(position))
    if pick.verb == "done":
        while under_attack(position, position.side):
            position = yield from fight_next(position)
        return reset_movement(position)
    if pick.verb in ("rest", "switch"):
        return reset_movement(position).but(side=other if pick.verb == "switch" else position.side)
    mover = turn_of(position.units[pick.units[0]].side) if pick.verb == "move" else position
    return (yield from perform(mover or position, pick))
