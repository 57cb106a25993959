"""How Yalu is won, and how it stands."""

from collections.abc import Iterator

from tutor.engine.briefing import Briefing, Score
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.victory import SEOUL_DIVISIONS, WITH_SEOUL, WITHOUT_SEOUL, standing


def _conditions(position: Pos) -> Iterator[Reason]:
    yield Reason(
        "20.1",
        f"At the end the Communists need {WITHOUT_SEOUL} supplied factors south of the 38th Parallel, "
        f"or {WITH_SEOUL} with {SEOUL_DIVISIONS} divisions in Seoul. Otherwise the UN wins.",
    )


BRIEFING = Briefing(
    conditions=_conditions,
    standing=standing,
    score=lambda position: Score("Communist factors south of the 38th", standing(position).value.points or 0),
    waiting=lambda position: [unit.id for arrival in position.state.schedule for unit in arrival.units],
)
