"""Each campaign's objective, and when it is judged."""

from tutor.engine.game import Outcome
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.macarthur.model.campaigns import campaign
from tutor.games.macarthur.model.counters import BLUE, RED, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import held_by, town_named

CHALLENGERS = {"new-guinea": BLUE, "bataan": RED}
"""The side that must take both towns. The other wins by lasting out."""
LEVELS = ("Blue victory", "Red victory", "draw")


def objectives(position: Pos) -> tuple[Hex, ...]:
    return tuple(town_named(position, name) for name in campaign(position).objectives)


@part
def holds_both(position: Pos, side: Side) -> bool:
    return held_by(position, side).issuperset(objectives(position))


@part
def wins_now(position: Pos) -> bool:
    """As the phasing side's turn ends. A challenger's hold must outlast the other side's reply."""
    challenger = CHALLENGERS.get(position.state.campaign)
    return challenger == enemy(position.side) and holds_both(position, enemy(position.side))


def standing(position: Pos) -> Ruling[Outcome]:
    """Who wins if the towns stay as they are."""
    challenger, both = CHALLENGERS.get(position.state.campaign), " and ".join(campaign(position).objectives)
    if challenger is None:
        winner = next((side for side in (BLUE, RED) if holds_both(position, side)), "draw")
        text = f"{'Neither side' if winner == 'draw' else winner} has units in both {both}, which counts when the cards run out."
    elif not holds_both(position, challenger):
        winner, text = (
            enemy(challenger),
            f"{challenger} is not in both {both}. {enemy(challenger)} wins by keeping it so to the end.",
        )
    elif position.state.ended == "game-ends":
        winner = enemy(challenger)
        text = f"{challenger} is in {both}, but too late: no {winner} turn has ended with it there."
    else:
        winner, text = (
            challenger,
            f"{challenger} has units in both {both}, which wins at the end of a {enemy(challenger)} turn.",
        )
    towns = tuple(town for town in objectives(position) if town in position.board)
    late = challenger is not None and winner != challenger and holds_both(position, challenger)
    reason = Reason(f"{position.state.campaign}.objective", text, towns, caveat="our reading" if late else "")
    return Ruling(Outcome(winner, "draw" if winner == "draw" else f"{winner} victory"), (reason,))


def outcome(position: Pos) -> Ruling[Outcome] | None:
    return standing(position) if position.state.ended else None
