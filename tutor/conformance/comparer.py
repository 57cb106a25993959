"""Tries picks as a game goes by, and hands each to the pairing for its verb."""

from collections import Counter
from random import Random

from tutor.conformance.entrants import Agreement
from tutor.conformance.picks import near_misses, suggested
from tutor.conformance.trials import Tally, Trial
from tutor.engine.playthrough import Bookmark
from tutor.engine.procedure import Choice, Pick, Procedure, Roll, Stop

MISSES_TRIED = 3


def _verb(stop: Choice | Roll, pick: Pick) -> str:
    return f"roll {stop.rule}" if isinstance(stop, Roll) else pick.verb


class Comparer:
    """The more often a verb has been tried, the less likely it is to be tried again, so rare actions get their share."""

    def __init__(self, agreement: Agreement, seed: int, eagerness: int) -> None:
        """A verb that is met n times is tried about the square root of 2 x `eagerness` x n times."""
        self.pairings, self.eagerness, self.random = agreement.pairings, eagerness, Random(seed)
        self.tally: Tally = Counter()
        self._tried = Counter[tuple[str, str]]()

    def at(self, stop: Stop, bookmark: Bookmark, procedure: Procedure, played: Pick, *, always: bool = False) -> None:
        """Tries the pick that was played at a stop, others on offer there, and near misses of them all."""
        if not isinstance(stop, Choice | Roll):
            return
        picks = [played] if self._is_due(_verb(stop, played), "played", always) else []
        if isinstance(stop, Choice):
            offers = (offer for offer in stop.offers if self._is_due(offer.verb, "offered"))
            picks += filter(None, (suggested(stop, offer, self.random) for offer in offers))
            picks += [miss for pick in picks for miss in self._misses(stop, pick)]
            picks = [pick for pick in picks if not stop.misfits(pick)]
        for pick in dict.fromkeys(picks):
            self.pairings[_verb(stop, pick)](Trial(stop, pick, bookmark, procedure, self.random, self.tally))

    def _is_due(self, verb: str, how: str, always: bool = False) -> bool:
        if verb not in self.pairings:
            return False
        due = always or self.random.randrange(self.eagerness + self._tried[verb, how]) < self.eagerness
        self._tried[verb, how] += due
        return due

    def _misses(self, choice: Choice, pick: Pick) -> list[Pick]:
        offer = choice.offer(pick.verb)
        misses = near_misses(choice, offer, pick, self.random) if offer else []
        return self.random.sample(misses, min(len(misses), MISSES_TRIED))
