"""The three computer players."""

from itertools import islice
from random import Random
from typing import Protocol

from tutor.engine.advice import Advice, Decision
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.games import advice_for
from tutor.teaching.opponent.choices import destinations, least_effort, move_to
from tutor.teaching.opponent.practice import Practice

KINDS = ("practice", "random", "passive")


class Player(Protocol):
    def decide(self, choice: Choice) -> Decision:
        """A legal answer, and a line on why."""


class Passive:
    """Does only what it must."""

    def __init__(self, advice: Advice) -> None:
        self.advice = advice

    def decide(self, choice: Choice) -> Decision:
        return least_effort(choice, self.advice)


class Aimless:
    """Picks an offer by lot, weighted by the counters that can use it, so a phase ends after a dozen picks or so."""

    MOST_WEIGHT, MOST_CANDIDATES, TRIES = 12, 100, 4

    def __init__(self, advice: Advice, seed: int | str | None) -> None:
        self.advice, self.random = advice, Random(seed)

    def decide(self, choice: Choice) -> Decision:
        left = list(choice.offers)
        while left:
            weights = [min(1 + len(offer.units), self.MOST_WEIGHT) for offer in left]
            offer = left.pop(self.random.choices(range(len(left)), weights)[0])
            if pick := next((pick for pick in self._tries(offer) if choice.check(pick).value), None):
                return Decision(pick, "Picked at random.")
        return least_effort(choice, self.advice)

    def _tries(self, offer: Offer) -> list[Pick]:
        if offer.verb in self.advice.verbs.move and offer.route:
            # Listing every move of every counter would take seconds.
            for unit in self.random.sample(offer.units, min(len(offer.units), self.TRIES)):
                if hexes := destinations(offer, unit):
                    return [move_to(offer, unit, self.random.choice(hexes))]
            return []
        picks = list(islice(offer.candidates(), self.MOST_CANDIDATES)) if offer.candidates else [Pick(offer.verb)]
        self.random.shuffle(picks)
        return picks


def player(kind: str, game_name: str, seed: int | str | None = None) -> Player:
    """One of `KINDS`, for one side of one game. Only `random` uses the seed."""
    if kind not in KINDS:
        raise ValueError(f"There is no player called '{kind}'. The players are: {', '.join(KINDS)}")
    advice = advice_for(game_name)
    if kind == "practice":
        return Practice(advice)
    return Aimless(advice, seed) if kind == "random" else Passive(advice)
