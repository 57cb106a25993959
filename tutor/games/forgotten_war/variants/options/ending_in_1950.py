"""1.6 Ending the campaign in 1950."""

from collections.abc import Callable
from datetime import date

from tutor.engine.game import Outcome
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.booklet.calendar import spoken, turn_of
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.victory import campaign_result
from tutor.games.forgotten_war.rules.series.turn import last_turn

ENDING_IN_1950 = Overlay("1.6", "Ending in 1950", "option")

YEAR_END = date(1950, 12, 29)


@ENDING_IN_1950.amends(last_turn)
def _year_end(before: Callable[[Pos], int], position: Pos) -> int:
    return min(before(position), turn_of(YEAR_END)) if terms(position).first <= YEAR_END else before(position)


@ENDING_IN_1950.amends(campaign_result)
def _ended_early(before: Callable[[Pos], Ruling[Outcome]], position: Pos) -> Ruling[Outcome]:
    result = before(position)
    return Ruling(
        result.value, (Reason("1.6", f"By agreement the campaign is judged after {spoken(YEAR_END)}."), *result.reasons)
    )
