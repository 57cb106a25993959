"""OCS 2.3: the phases of a player-turn, their segments, and who acts in them."""

from tutor.engine.game import Phase
from tutor.engine.position import Side
from tutor.games.forgotten_war.model.counters import enemy_of
from tutor.games.forgotten_war.model.state import Pos

PHASES = (
    Phase("refit", "Refit"),
    Phase("reinforcement", "Reinforcement"),
    Phase("movement", "Movement"),
    Phase("supply", "Supply"),
    Phase("reaction", "Reaction"),
    Phase("combat", "Combat"),
    Phase("exploitation", "Exploitation"),
    Phase("clean-up", "Clean Up"),
)
WEATHER = Phase("weather", "Weather and Initiative")
SEGMENTS: dict[str, tuple[str | None, ...]] = {
    "movement": ("breakout", None, "barrage"),
    "reaction": (None, "barrage"),
    "combat": ("barrage", "combat"),
    "exploitation": (None, "barrage", "combat"),
}
MOVING_PHASES = ("movement", "reaction", "exploitation")


def phases_of(position: Pos) -> tuple[Phase, ...]:
    return (WEATHER, *PHASES) if position.phase == WEATHER.name else PHASES


def acting(position: Pos) -> Side:
    return enemy_of(position.side) if position.phase == "reaction" else position.side


def is_moving(position: Pos, side: str) -> bool:
    """Is this the part of its own Movement Phase in which the side moves?"""
    return position.side == side and position.phase == "movement" and position.state.segment is None
