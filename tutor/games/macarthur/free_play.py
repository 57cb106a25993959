"""Moving, landing and fighting with either side, outside the order of play."""

from tutor.engine.position import Side
from tutor.engine.procedure import Choice, Offer, Steps
from tutor.engine.ruling import Reason, verdict
from tutor.games.macarthur.battles import attack_marks
from tutor.games.macarthur.components import Pos, enemy, under_attack
from tutor.games.macarthur.fighting import fight_next
from tutor.games.macarthur.movement_phase import arrival_offers, move_offer, perform, points_in_words
from tutor.games.macarthur.reserves import waiting
from tutor.games.macarthur.sequence import rested


def free_play(position: Pos) -> Steps[Pos]:
    fighting, other = under_attack(position, position.side), enemy(position.side)

    def turn_of(side: Side) -> Pos | None:
        return position if side == position.side else None if fighting else rested(position).but(side=side)

    offers = [move_offer(position, turn_of), *arrival_offers(position)]
    fresh = verdict([Reason("movement", "A new turn: points left over are lost, and every road is empty again.")])
    if fighting:
        offers.append(Offer(verb="done", label="Fight the battles"))
    else:
        if rested(position) != position:
            offers.append(Offer(verb="rest", label="Start a fresh turn", check=lambda _: fresh))
        if waiting(position, other).total:
            offers.append(Offer(verb="switch", label=f"Play {other}", check=lambda _: fresh))
    pick = yield Choice(position, "", points_in_words(position), tuple(offers), "movement", attack_marks(position))
    if pick.verb == "done":
        while under_attack(position, position.side):
            position = yield from fight_next(position)
        return rested(position)
    if pick.verb in ("rest", "switch"):
        return rested(position).but(side=other if pick.verb == "switch" else position.side)
    mover = turn_of(position.units[pick.units[0]].side) if pick.verb == "move" else position
    return (yield from perform(mover or position, pick))
