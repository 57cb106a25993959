"""OCS 15.1 and 18.2: making planes Active again."""

from collections.abc import Iterator, Sequence

from tutor.engine.position import ids
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos, level_of
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.paying import on_hand, pay, taps
from tutor.games.forgotten_war.rules.series.zones import unnegated


def refit_free(position: Pos) -> Ruling[Pos]:
    """Planes on carriers, and in Japan, where supply is endless."""
    idle = [u for u in position.of(position.side) if u.is_plane and not u.active]
    ready = [plane.id for plane in idle if plane.box == "japan"]
    reasons = [Reason("3.6", f"Japan has supply without limit, so it refits {listed(ready)}.")] * bool(ready)
    for carrier in position.named(plane.aboard for plane in idle):
        aboard = [plane.id for plane in idle if plane.aboard == carrier.id][: 2 if carrier.lost else None]
        ready += aboard
        reasons.append(says("18.2", f"{carrier.id} refits {listed(aboard)} for nothing.", units=aboard))
    return Ruling(position.updating(ready, active=True), tuple(reasons))


def judge_refit(position: Pos, planes: Sequence[Unit]) -> Iterator[Reason]:
    base, most = planes[0].hex, 2 * level_of(position, "air-base", planes[0].hex)
    if any(not u.is_plane or u.active or u.hex != base or not u.is_ashore for u in planes):
        yield bars("15.1", "Pick Inactive planes at one air base.", units=ids(planes))
    elif base in position.state.refitted or len(planes) > most:
        yield bars("15.1", f"{base} refits {counted(most, 'plane')} a turn, all at once: two for each level.", [base])
    elif base in unnegated(position, planes[0].side, ()):
        yield bars("4.5a", f"{base} is in an enemy zone with no friendly combat unit, so it refits nothing.", [base])
    elif not on_hand(position, taps(position, planes[0], ())):
        yield bars("15.1", f"{base} cannot reach the 1T that a refit costs.", [base])


def refit(position: Pos, planes: Sequence[Unit]) -> Ruling[Pos]:
    paid = pay(position, taps(position, planes[0], ()), 1, "15.1", f"to refit {listed(ids(planes))}")
    after = paid.value.updating(ids(planes), active=True)
    return Ruling(after.with_state(refitted=(*position.state.refitted, planes[0].hex)), paid.reasons)
