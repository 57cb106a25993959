"""How Korea '95 is won, and how it stands."""

from collections.abc import Iterator

from tutor.engine.briefing import Briefing, Score
from tutor.engine.ruling import Reason
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.victory import LEVELS, NORTH_STRATEGIC, standing


def _conditions(position: Pos) -> Iterator[Reason]:
    needed = NORTH_STRATEGIC + LEVELS.index("South marginal")
    yield Reason(
        "17.3",
        f"After turn {position.game.turns[-1]} the South needs {needed} urban hexes with a supply line to a port. "
        "If it has fewer, the North wins.",
    )


BRIEFING = Briefing(
    conditions=_conditions,
    standing=standing,
    score=lambda position: Score("The South's urban hexes", standing(position).value.points or 0),
    waiting=lambda position: [arrival.unit.id for arrival in position.state.waiting],
)
