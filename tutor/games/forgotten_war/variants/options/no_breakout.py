"""4.17 North Koreans may not break out."""

from collections.abc import Callable

from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, fault
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.breakout import breakout_ban, judge_breakout

NO_BREAKOUT = Overlay("4.17", "No NKPA breakout", "option")


@NO_BREAKOUT.amends(breakout_ban)
def _no_breakout(before: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    if unit.nationality == "nk":
        return fault("4.17", f"{unit.id} is North Korean, and may not break out.", units=[unit.id])
    return before(position, unit)


@NO_BREAKOUT.amends(judge_breakout)
def _others_still_may(before: Callable[[Pos, Unit], list[Reason]], position: Pos, unit: Unit) -> list[Reason]:
    if unit.nationality == "nk":
        return before(position, unit)
    return [*before(position, unit), Reason("4.17", f"The option binds only North Koreans, and {unit.id} is none.")]
