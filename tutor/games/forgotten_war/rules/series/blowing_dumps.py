"""OCS 12.11: destroying supply."""

from collections.abc import Iterator
from fractions import Fraction

from tutor.engine.position import ids
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.counters import Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.dumps import spend
from tutor.games.forgotten_war.rules.series.rounding import rounded

_BLOWN = (25, 50, 50, 75, 75, 100)


def _heap(position: Pos, store: Unit) -> list[Unit]:
    """All its side's supply in the hex, loaded or not, is one dump. This counter comes first."""
    others = (u for u in position.at(store.hex) if u.side == store.side and u.is_ashore and u.id != store.id)
    return [store, *(unit for unit in others if unit.is_dump or unit.is_transport)]


def can_blow(position: Pos, store: Unit) -> bool:
    return bool(store.sp) and store.is_ashore and not any(unit.blown for unit in _heap(position, store))


def judge_blowing(position: Pos, store: Unit, tokens: int) -> Iterator[Reason]:
    there = sum(unit.tokens for unit in _heap(position, store))
    if not (store.sp and store.is_ashore):
        yield bars("12.11a", f"{store.id} holds no supply ashore.", units=[store.id])
    elif not can_blow(position, store):
        yield bars("12.11a", f"The supply in {store.hex} has been blown once in this phase.", [store.hex])
    elif tokens > there:
        yield bars("12.11a", f"{store.hex} holds only {sp_words(there)}.", units=[store.id])


def blow_up(position: Pos, store: Unit, tokens: int, die: int) -> Ruling[Pos]:
    percent, heap = _BLOWN[die - 1], _heap(position, store)
    gone = left = rounded(Fraction(tokens * percent, 100))
    position = position.updating(ids(heap), blown=True)
    for unit in heap:
        taken = min(left, unit.tokens)
        position, left = spend(position, unit.id, taken), left - taken
    return Ruling(position, (says("12.11a", f"A {die} destroys {percent}%: {sp_words(gone)}.", [store.hex]),))
