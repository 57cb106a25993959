"""The order of play: the set-up, then turns of a card, moves, battles and reserves, Blue first."""

from tutor.engine.procedure import Note, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import card
from tutor.games.macarthur.model.campaigns import campaign
from tutor.games.macarthur.model.counters import BLUE, RED
from tutor.games.macarthur.model.phases import OWNERS, phases_of
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import under_attack
from tutor.games.macarthur.play.allocation import allocate_once
from tutor.games.macarthur.play.arrivals import throw_for_reserves
from tutor.games.macarthur.play.cards import turn_card
from tutor.games.macarthur.play.fighting import fight_next
from tutor.games.macarthur.play.losses import thin_out
from tutor.games.macarthur.play.movement_phase import move_once
from tutor.games.macarthur.play.set_up import set_up_once
from tutor.games.macarthur.rules import allocation, bataan
from tutor.games.macarthur.rules.movement import reset_movement
from tutor.games.macarthur.rules.positioning import crowded
from tutor.games.macarthur.rules.victory import standing, wins_now
from tutor.kit.menu import told


def next_action(position: Pos) -> Steps[Pos] | None:
    return None if position.state.ended else _act(position)


def _act(position: Pos) -> Steps[Pos]:
    match position.phase:
        case "card":
            position = yield from turn_card(position)
            yield from told(position, *bataan.second_allowance(position).reasons)
            return position.but(phase="movement")
        case "movement":
            return (yield from move_once(position)) or position.but(phase="battles")
        case "battles" if under_attack(position, position.side):
            return (yield from fight_next(position))
        case "battles":
            return position.but(phase="end")
        case "end":
            return (yield from _end_turn(position))
    once = allocate_once if position.phase == "allocation" else set_up_once
    return (yield from once(position)) or (yield from _after_set_up(position))


def _after_set_up(position: Pos) -> Steps[Pos]:
    names = [phase.name for phase in phases_of(position)]
    if later := names[names.index(position.phase) + 1 :]:
        return position.but(phase=later[0], side=OWNERS[later[0]])
    if position.state.campaign == "bataan":
        yield Note(position, (Reason(allocation.RULE, f"Red shows its allocation: {allocation.in_words(position)}."),))
    return position.but(phase="card", side=BLUE)


def _end_turn(position: Pos) -> Steps[Pos]:
    for town in crowded(position, position.side):
        position = yield from thin_out(position, town)
    if wins_now(position):
        position = position.with_state(ended="objective")
        return (yield from told(position, *standing(position).reasons))
    if position.side == RED and position.turn >= campaign(position).turns:
        position = position.with_state(ended="game-ends")
        text = f"Blue turns {card('Game Ends')}: each side has had its {campaign(position).turns} turns."
        ends = Reason(f"{position.state.campaign}.duration", text)
        return (yield from told(position, ends, *standing(position).reasons))
    position = reset_movement((yield from throw_for_reserves(position))).with_state(points=None).but(phase="card")
    return position.but(side=RED) if position.side == BLUE else position.but(side=BLUE, turn=position.turn + 1)
