"""OCS 9.8: who has surprise."""

from typing import NamedTuple

from tutor.engine.rules import part
from tutor.games.forgotten_war.model.state import Pos


@part
def surprise(position: Pos, total: int, overrun: bool) -> int:
    """1 if the attacker has it, -1 if the defender has."""
    needs = surprise_needs(overrun)
    if total >= needs.attacker:
        return 1
    return -1 if total <= needs.defender else 0


class Needs(NamedTuple):
    """The least total that gives the attacker surprise, and the most that gives it to the defender."""

    attacker: int
    defender: int


REGULAR_NEEDS, OVERRUN_NEEDS = Needs(10, 5), Needs(9, 6)


def surprise_needs(overrun: bool) -> Needs:
    return OVERRUN_NEEDS if overrun else REGULAR_NEEDS
