"""4.17 North Koreans may not break out."""

from collections.abc import Callable

from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, fault
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.breakout import breakout_ban

NO_BREAKOUT = Overlay("4.17", "No NKPA breakout", "option")


@NO_BREAKOUT.amends(breakout_ban)
def _no_breakout(before: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    if unit.nationality == "nk":
        return fault("4.17", f"{unit.id} is North Korean, and may not break out.", units=[unit.id])
    return before(position, unit)
