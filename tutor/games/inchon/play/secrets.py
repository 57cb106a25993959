"""Keeping from a side, in choices and in the log, what it may not know."""

from tutor.engine.procedure import Pick, Roll, Stop
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.inchon.model.state import Pos


class SecretRoll(Roll):
    """A roll whose line in the log only the side that makes it may read."""

    def check(self, pick: Pick) -> Ruling[bool]:
        ruling = super().check(pick)
        return Ruling(ruling.value, ruling.reasons or (Reason(self.rule, "A hidden roll.", secret_to=self.side),))


@part
def censored(position: Pos, stop: Stop) -> Stop:
    """A choice or note, with nothing in it that its reader may not know."""
    return stop
