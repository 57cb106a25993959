"""OCS 15.1 and 18.2: making planes Active again."""

from collections.abc import Iterator, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.state import Pos, level_of
from tutor.games.forgotten_war.rules.series.airfields import active_limit_words, active_room
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.paying import on_hand, pay, taps
from tutor.games.forgotten_war.rules.series.zones import unnegated

PLANES_PER_LEVEL, REFIT_TOKENS = 2, 1
DAMAGED_CARRIER_PLANES = 2


def refit_free(position: Pos) -> Ruling[Pos]:
    """Planes on carriers, and in Japan, where supply is endless."""
    idle = [u for u in position.of(position.side) if u.is_plane and not u.active]
    ready = [plane.id for plane in idle if plane.box == "japan"]
    reasons = [Reason("3.6", f"Japan has supply without limit, so it refits {listed(ready)}.")] if ready else []
    for carrier in position.named(plane.aboard for plane in idle):
        aboard = [plane.id for plane in idle if plane.aboard == carrier.id][
            : DAMAGED_CARRIER_PLANES if carrier.lost else None
        ]
        ready += aboard
        reasons.append(says("18.2", f"{carrier.id} refits {listed(aboard)} for nothing.", units=aboard))
    return Ruling(position.updating(ready, active=True), tuple(reasons))


def most_refitted(position: Pos, base: Hex) -> int:
    return PLANES_PER_LEVEL * level_of(position, "air-base", base)


def refit_room(position: Pos, base: Hex) -> int:
    return max(min(most_refitted(position, base), active_room(position, base)), 0)


def judge_refit(position: Pos, planes: Sequence[Unit]) -> Iterator[Reason]:
    base, most = planes[0].hex, most_refitted(position, planes[0].hex)
    if any(not u.is_plane or u.active or u.hex != base or not u.is_ashore for u in planes):
        yield bars("15.1", "Pick Inactive planes at one air base.", units=ids(planes))
    elif base in position.state.refitted or len(planes) > most:
        yield bars(
            "15.1",
            f"{base} refits {counted(most, 'plane')} a turn, all at once: {in_words(PLANES_PER_LEVEL)} for each level.",
            [base],
        )
    elif len(planes) > active_room(position, base):
        yield bars("14.2a", active_limit_words(position, base), [base])
    elif base in unnegated(position, planes[0].side, ()):
        yield bars("15.1", f"{base} is in an enemy zone with no friendly combat unit, so it refits nothing.", [base])
    elif on_hand(position, taps(position, planes[0], ())) < REFIT_TOKENS:
        yield bars("15.1", f"{base} cannot reach the {REFIT_TOKENS}T that a refit costs.", [base])


def refit(position: Pos, planes: Sequence[Unit]) -> Ruling[Pos]:
    paid = pay(position, taps(position, planes[0], ()), REFIT_TOKENS, "15.1", f"to refit {listed(ids(planes))}")
    after = paid.value.updating(ids(planes), active=True)
    return Ruling(after.with_state(refitted=(*position.state.refitted, planes[0].hex)), paid.reasons)
