"""How Inchon is won, and how it stands."""

from collections.abc import Iterator

from tutor.engine.briefing import Briefing, Score
from tutor.engine.position import ids
from tutor.engine.ruling import Reason
from tutor.games.inchon.model.counters import LAST_TURN
from tutor.games.inchon.model.schedule import units_of
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.victory import UN_TACTICAL, seoul_hexes_needed, standing, victory_points


def _conditions(position: Pos) -> Iterator[Reason]:
    yield Reason(
        "15.1",
        f"By turn {LAST_TURN} the UN needs the capitol and {seoul_hexes_needed(position)} more hexes of Seoul, "
        f"with {UN_TACTICAL.least_points} victory points. Otherwise the NKPA wins.",
    )
    if any(overlay.name == "17.8" for overlay in position.rules.overlays):
        yield Reason("17.8E", "The UN also wins if a turn ends with no NKPA unit south of the Han.")


BRIEFING = Briefing(
    conditions=_conditions,
    standing=standing,
    score=lambda position: Score("UN victory points", victory_points(position).value),
    waiting=lambda position: ids(units_of(position.state.schedule)),
)
