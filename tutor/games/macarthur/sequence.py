"""The order of play: the set-up, then turns of a card, moves, battles and reserves, Blue first."""

from tutor.engine.game import Phase
from tutor.engine.procedure import Note, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import card
from tutor.games.macarthur import allocation, bataan
from tutor.games.macarthur.components import BLUE, RED, Pos, campaign, under_attack
from tutor.games.macarthur.deck import turn_card
from tutor.games.macarthur.fighting import fight_next
from tutor.games.macarthur.movement_phase import move_once
from tutor.games.macarthur.positioning import crowded, thin_out
from tutor.games.macarthur.reserves import throw_for_reserves
from tutor.games.macarthur.set_up import set_up_once
from tutor.games.macarthur.victory import standing, wins_now

TURN = (Phase("card", "Card"), Phase("movement", "Movement"), Phase("battles", "Battles"), Phase("end", "End of turn"))
SET_UP = (
    Phase("allocation", "Secret allocation"),
    Phase("blue-set-up", "Blue set-up"),
    Phase("red-set-up", "Red set-up"),
)
SET_UPS = {"korea": SET_UP[1:], "new-guinea": (), "bataan": SET_UP[:2]}
OWNERS = {"allocation": RED, "blue-set-up": BLUE, "red-set-up": RED}


def phases_of(position: Pos) -> tuple[Phase, ...]:
    return SET_UPS[position.state.campaign] if position.phase in OWNERS else TURN


def next_action(position: Pos) -> Steps[Pos] | None:
    return None if position.state.ended else _act(position)


def rested(position: Pos) -> Pos:
    """Forgets what was done in this turn."""
    busy = (unit.id for unit in position.units.values() if unit.used or unit.landed or unit.sheltering)
    position = position.updating(busy, used=(), landed=False, sheltering=False)
    return position.with_state(spent=0, spent_on_bataan=0, second_allowance=None, arrivals={})


def _act(position: Pos) -> Steps[Pos]:
    match position.phase:
        case "card":
            position = yield from turn_card(position)
            if reasons := bataan.second_allowance(position).reasons:
                yield Note(position, reasons)
            return position.but(phase="movement")
        case "movement":
            return (yield from move_once(position)) or position.but(phase="battles")
        case "battles" if under_attack(position, position.side):
            return (yield from fight_next(position))
        case "battles":
            return position.but(phase="end")
        case "end":
            return (yield from _end_turn(position))
    once = allocation.allocate_once if position.phase == "allocation" else set_up_once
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
        yield Note(position, standing(position).reasons)
        return position
    if position.side == RED and position.turn >= campaign(position).turns:
        position = position.with_state(ended="game-ends")
        text = f"Blue turns {card('Game Ends')}: each side has had its {campaign(position).turns} turns."
        yield Note(position, (Reason(f"{position.state.campaign}.duration", text), *standing(position).reasons))
        return position
    position = rested((yield from throw_for_reserves(position))).with_state(points=None).but(phase="card")
    return position.but(side=RED) if position.side == BLUE else position.but(side=BLUE, turn=position.turn + 1)
