"""What each side may know. In the standard game that is everything; minefields and fog of war change it."""

from collections.abc import Iterable

from tutor.engine.position import Side, remembered
from tutor.engine.procedure import Pick, Roll, Stop
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.inchon.components import Pos


class SecretRoll(Roll):
    """A roll whose line in the log only the side that makes it may read."""

    def check(self, pick: Pick) -> Ruling[bool]:
        ruling = super().check(pick)
        return Ruling(ruling.value, ruling.reasons or (Reason(self.rule, "A hidden roll.", secret_to=self.side),))


@part
def as_seen_by(position: Pos, side: Side) -> Pos:
    return position


@remembered
def view(position: Pos, side: Side) -> Pos:
    return as_seen_by(position, side)


@part
def examined(position: Pos, units: Iterable[str]) -> Pos:
    """The enemy has been shown these counters."""
    return position


@part
def censored(position: Pos, stop: Stop) -> Stop:
    """A choice or note, with nothing in it that its reader may not know."""
    return stop
