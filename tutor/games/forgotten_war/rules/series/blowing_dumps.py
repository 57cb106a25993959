"""OCS 12.11: destroying supply."""

from collections.abc import Iterator
from fractions import Fraction

from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.counters import Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.dumps import spend
from tutor.games.forgotten_war.rules.series.rounding import rounded

_BLOWN = (25, 50, 50, 75, 75, 100)


def can_blow(store: Unit) -> bool:
    return bool(store.sp) and store.is_ashore and not store.blown


def judge_blowing(position: Pos, store: Unit, tokens: int) -> Iterator[Reason]:
    if not can_blow(store):
        yield bars("12.11a", f"{store.id} is no dump ashore, or has been blown once in this phase.", units=[store.id])
    elif tokens > store.tokens:
        yield bars("12.11a", f"{store.id} holds only {sp_words(store.tokens)}.", units=[store.id])


def blow_up(position: Pos, store: Unit, tokens: int, die: int) -> Ruling[Pos]:
    percent = _BLOWN[die - 1]
    gone = rounded(Fraction(tokens * percent, 100))
    after = spend(position.updating([store.id], blown=True), store.id, gone)
    return Ruling(after, (says("12.11a", f"A {die} destroys {percent}%: {sp_words(gone)}.", [store.hex]),))
