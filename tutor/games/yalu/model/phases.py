"""3.1: the phases, and their order."""

from collections.abc import Mapping

from tutor.engine.game import Phase
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.model.state import Pos

_TITLES = {
    "supply": "Supply",
    "reinforcement": "Reinforcements",
    "movement": "Movement",
    "bug-out": "Bug-out",
    "designation": "Designation",
    "defensive-fire": "Defensive fire",
    "assault": "Assault",
    "morale": "Morale",
    "bombardment": "Bombardment",
    "weather": "Weather",
    "un-set-up": "UN set-up",
    "communist-set-up": "Communist set-up",
}
PHASES = {name: Phase(name, title) for name, title in _TITLES.items()}
SET_UP = ("un-set-up", "communist-set-up")
COMBAT = ("designation", "defensive-fire", "assault")
OWNERS: Mapping[str, Side] = {
    **dict.fromkeys(("weather", "supply", "bug-out", "communist-set-up"), COMMUNIST),
    **dict.fromkeys(("bombardment", "un-set-up"), UN),
}
"""The phases that come in only one side's player-turn."""


@part
def player_turn(position: Pos, side: Side) -> tuple[str, ...]:
    if side == UN:
        return "bombardment", "reinforcement", "movement", *COMBAT, "morale"
    return "weather", "supply", "reinforcement", "movement", "bug-out", *COMBAT, "morale"


def phases_of(position: Pos) -> tuple[Phase, ...]:
    names = SET_UP if position.phase in SET_UP else player_turn(position, position.side)
    return tuple(PHASES[name] for name in names)


def phase_after(position: Pos) -> tuple[Side, str]:
    order = [(OWNERS[name], name) for name in SET_UP]
    order += [(side, name) for side in (COMMUNIST, UN) for name in player_turn(position, side)]
    return (*order[1:], order[len(SET_UP)])[order.index((position.side, position.phase))]
