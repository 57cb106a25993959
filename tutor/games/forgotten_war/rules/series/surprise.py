"""OCS 9.8: who has surprise."""

from tutor.engine.rules import part
from tutor.games.forgotten_war.model.state import Pos


@part
def surprise(position: Pos, total: int, overrun: bool) -> int:
    """1 if the attacker has it, -1 if the defender has."""
    return 1 if total >= 10 - overrun else -1 if total <= 5 + overrun else 0
