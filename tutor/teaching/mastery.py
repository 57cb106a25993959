"""Judges a record of progress: which rules the learner has shown that they know, and when each is due for review."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from math import inf, prod
from typing import Literal

from tutor.teaching.progress import REST, History, Progress, Result

LEAST_POSITIONS = 2
MOST_LUCK = 0.1
"""A rule is solid when guessing would have done as well no more often than this."""
FORGOTTEN = 28 * 24 * 3600
"""Seconds after which a position is as good as new."""

Standing = Literal["shaky", "due", "begun", "solid"]
"""A rule that is begun has been answered rightly, but not yet so as to rule out luck."""


@dataclass(frozen=True)
class Judged:
    standing: Standing
    due: float
    """When it should next be practised, in seconds since 1970."""


class Sightings:
    """When the learner has had each of a game's positions in front of them."""

    def __init__(self, progress: Progress, game: str) -> None:
        times: dict[str, set[float]] = {}
        for history in progress.rules_of(game).values():
            for result in history:
                times.setdefault(result.position, set()).add(result.when)
        self._times = {position: sorted(found) for position, found in times.items() if position}

    def unseen_for(self, position: str, when: float) -> float:
        """Seconds since it was last seen before that moment; infinite if it never was."""
        times = self._times.get(position, [])
        earlier = bisect_left(times, when)
        return when - times[earlier - 1] if earlier else inf

    def has(self, position: str) -> bool:
        return position in self._times


def judged(progress: Progress, game: str, now: float) -> dict[str, Judged]:
    """Each rule tried so far."""
    sightings = Sightings(progress, game)
    return {rule: _judge(history, sightings, now) for rule, history in progress.rules_of(game).items()}


def standings(progress: Progress, game: str, now: float) -> dict[str, Standing]:
    return {rule: found.standing for rule, found in judged(progress, game, now).items()}


def _judge(history: History, sightings: Sightings, now: float) -> Judged:
    """A miss always counts. A right answer counts unless it follows a hint, a miss or the same question that day."""
    rested = {result: sightings.unseen_for(result.position, result.when) for result in history}
    counted = [result for result in history if result.well is False or (result.well and rested[result] >= REST)]
    if not counted or not counted[-1].well:
        return Judged("shaky", history[-1].when)
    last_miss = max((result.when for result in counted if not result.well), default=-1)
    firsts = [result for result in counted if result.when > last_miss and rested[result] >= FORGOTTEN]
    proven = rules_out_luck(firsts)
    if not proven and sum(not result.well for result in counted[-4:]) > 1:
        return Judged("shaky", history[-1].when)
    due = _next_review(counted)
    if due <= now:
        return Judged("due", due)
    return Judged("solid" if proven else "begun", due)


def rules_out_luck(firsts: Sequence[Result]) -> bool:
    different = list({result.position: result for result in firsts if result.position}.values())
    verdicts = [result for result in different if result.verdict]
    if len({result.verdict for result in verdicts}) == 1:  # One habit, of always saying no, would pass all of these.
        different = [verdicts[0], *(result for result in different if not result.verdict)]
    return len(different) >= LEAST_POSITIONS and round(prod(result.luck for result in different), 6) <= MOST_LUCK


def _next_review(results: Sequence[Result]) -> float:
    """By FSRS, replayed from the results, so that two browsers' records merge without any schedule to reconcile."""
    from fsrs import Card, Rating, Scheduler

    scheduler, card = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False), Card(card_id=0)
    for day in _by_day(results):
        rating = Rating.Good if all(result.well for result in day) else Rating.Again
        card, _ = scheduler.review_card(card, rating, datetime.fromtimestamp(day[-1].when, UTC))
    return card.due.timestamp()


def _by_day(results: Sequence[Result]) -> list[list[Result]]:
    """A day's answers are one review, so that a long run of drills does not put the next off."""
    days: list[list[Result]] = []
    for result in results:
        if not days or result.when - days[-1][0].when >= REST:
            days.append([])
        days[-1].append(result)
    return days
