"""What every computer player does with a choice."""

from collections.abc import Container, Iterator
from dataclasses import replace

from tutor.engine.advice import Advice, Decision
from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Offer, Pick


class DeadEnd(RuntimeError):
    """A choice with no legal answer: a fault in the game's rules."""


def as_seen(choice: Choice) -> Choice:
    return replace(choice, position=choice.position.game.view(choice.position, choice.side))


def offers(choice: Choice, verbs: Container[str]) -> Iterator[Offer]:
    return (offer for offer in choice.offers if offer.verb in verbs)


def first_legal(choice: Choice, verbs: Container[str]) -> Pick | None:
    return next((pick for offer in offers(choice, verbs) for pick in offer.options()), None)


def least_effort(choice: Choice, advice: Advice) -> Decision:
    if pick := first_legal(choice, advice.verbs.end):
        return Decision(pick, "There is nothing more that it must do.")
    if pick := first_legal(choice, advice.verbs.usual) or next(choice.options(), None):
        return Decision(pick, "The rules ask for this.")
    raise DeadEnd(f"{choice.side} has no legal answer to: {choice.prompt}")


def destinations(offer: Offer, unit: str) -> list[Hex]:
    return [h for h, tint in offer.guide(Pick(offer.verb, (unit,))).tints if tint in ("reach", "stop")]


def move_to(offer: Offer, unit: str, hex_: Hex) -> Pick:
    pick = Pick(offer.verb, (unit,))
    return replace(pick, hexes=offer.route(pick, hex_) if offer.route else (hex_,))
