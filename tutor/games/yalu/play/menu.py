"""A phase's choice as a list of things that a side may do, each with what happens when it is picked."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from tutor.engine.deeds import Deed
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos

T = TypeVar("T")


def button(verb: str, label: str) -> Offer:
    return Offer(verb=verb, label=label)


def told(position: Pos, *reasons: Reason, pause: bool = False) -> Steps[Pos]:
    if reasons:
        yield Note(position, reasons, pause)
    return position


def ruled(ruling: Ruling[Pos]) -> Steps[Pos]:
    return told(ruling.value, *ruling.reasons)


def unit_deed(
    position: Pos,
    verb: str,
    label: str,
    rule: str,
    among: Iterable[Unit],
    judge: Callable[[Sequence[Unit]], Iterable[Reason]],
    run: Callable[[Sequence[Unit]], Pos | Steps[Pos]],
) -> list[Deed]:
    """Something done to picked counters where they stand. It is offered when `among` has any."""

    def check(pick: Pick) -> Ruling[bool]:
        return verdict(judge(position.named(pick.units)) if pick.units else [fault(rule, "Pick a counter first.")])

    ready = ids(among)
    offer = Offer(
        verb=verb,
        label=label,
        how="Click the counters, then the button.",
        group="any",
        units=ready,
        check=check,
        candidates=lambda: (Pick(verb, (id_,)) for id_ in ready),
    )
    return [Deed(offer, lambda pick: run(position.named(pick.units)))] if ready else []
