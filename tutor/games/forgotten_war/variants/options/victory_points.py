"""4.12 The campaign is decided on points, scored twice a month."""

from collections.abc import Callable

from tutor.engine.game import Outcome
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.booklet.calendar import begins_half_month
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.series.booklet_steps import Step, status_tracks, weather_segment
from tutor.games.forgotten_war.rules.booklet.victory import campaign_result, grade_by_lines
from tutor.kit.menu import told

VICTORY_POINTS = Overlay("4.12", "Victory points", "option")


def _leader(points: int) -> str:
    return UN if points > 0 else COMMUNIST


def _score(points: int) -> str:
    return f"{_leader(points)} +{abs(points)}" if points else "level"


@VICTORY_POINTS.amends(weather_segment)
def _count_points(before: Step, position: Pos) -> Steps[Pos]:
    position = yield from before(position)
    if begins_half_month(position) and not terms(position).aims:
        lines = grade_by_lines(position)
        position = position.with_state(points=position.state.points + lines.value)
        earned = f"The {_leader(lines.value)} side scores {abs(lines.value)}" if lines.value else "Nobody scores"
        yield from told(
            position, *lines.reasons, Reason("4.12", f"{earned}, which makes it {_score(position.state.points)}.")
        )
    return position


@VICTORY_POINTS.amends(campaign_result)
def _on_points(before: Callable[[Pos], Ruling[Outcome]], position: Pos) -> Ruling[Outcome]:
    points = position.state.points
    if position.state.soviet_response == "none":
        return before(position)
    winner = _leader(points) if points else "draw"
    outcome = Outcome(winner, f"{winner} Victory" if points else "Draw", points)
    return Ruling(outcome, (Reason("4.12", f"The side with more points wins, and the score is {_score(points)}."),))


@VICTORY_POINTS.amends(status_tracks)
def _points_track(before: Callable[[Pos], tuple[tuple[str, str], ...]], position: Pos) -> tuple[tuple[str, str], ...]:
    return (*before(position), ("Points", _score(position.state.points)))
