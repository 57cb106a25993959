"""Choices that a player may leave to the tutor: placing arrivals, naming a lead unit, shedding an excess."""

from tutor.engine.procedure import Choice, Pick
from tutor.games import advice_for
from tutor.teaching.opponent import player
from tutor.teaching.opponent.choices import first_legal


def is_chore(choice: Choice) -> bool:
    """It has a usual answer, or cannot be declined. Moving and attacking are the game itself."""
    verbs, offered = advice_for(choice.position.game.name).verbs, {offer.verb for offer in choice.offers}
    if offered & {*verbs.move, *verbs.attack}:
        return False
    return bool(offered & set(verbs.usual)) or not offered & set(verbs.end)


def usual_pick(choice: Choice) -> Pick:
    game = choice.position.game.name
    return first_legal(choice, advice_for(game).verbs.usual) or player("practice", game).decide(choice).pick
