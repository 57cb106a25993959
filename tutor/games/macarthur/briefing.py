"""How each of MacArthur's campaigns is won, and how it stands."""

from collections.abc import Iterator

from tutor.engine.briefing import Briefing, Score
from tutor.engine.ruling import Reason
from tutor.games.macarthur.model.campaigns import campaign
from tutor.games.macarthur.model.counters import BLUE, RED, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import held_by
from tutor.games.macarthur.rules.victory import CHALLENGERS, objectives, standing


def _conditions(position: Pos) -> Iterator[Reason]:
    both = " and ".join(campaign(position).objectives)
    text = f"A side with units in both {both} when the cards run out wins. Otherwise it is a draw."
    if challenger := CHALLENGERS.get(position.state.campaign):
        other = enemy(challenger)
        text = f"{challenger} wins with units in both {both} at the end of a {other} turn. Otherwise {other} wins."
    yield Reason(f"{position.state.campaign}.objective", text)


def _score(position: Pos) -> Score:
    held = {side: len(held_by(position, side) & set(objectives(position))) for side in (BLUE, RED)}
    return Score("Objectives held: Blue's less Red's", held[BLUE] - held[RED])


BRIEFING = Briefing(
    conditions=_conditions,
    standing=standing,
    score=_score,
    turns=lambda position: range(1, campaign(position).turns + 1),
)
