"""A phase's choice as a list of things that a side may do, each with what happens when it is picked."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from tutor.engine.look import Marks, Tint
from tutor.engine.position import Position, Side, ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.games.yalu.components import Pos, Unit

T = TypeVar("T")


class Deed(NamedTuple):
    offer: Offer
    run: Callable[[Pick], Pos | Steps[Pos]]


def button(verb: str, label: str) -> Offer:
    return Offer(verb=verb, label=label)


def tinted(hexes: Iterable[str], tint: Tint = "reach") -> Marks:
    return Marks(tuple((h, tint) for h in sorted(hexes)))


def told(position: Pos, *reasons: Reason, pause: bool = False) -> Steps[Pos]:
    if reasons:
        yield Note(position, reasons, pause)
    return position


def ruled(ruling: Ruling[Pos]) -> Steps[Pos]:
    return told(ruling.value, *ruling.reasons)


def choose(
    position: Pos,
    side: Side,
    prompt: str,
    rule: str,
    deeds: Sequence[Deed],
    done: Offer | None = None,
    marks: Marks | None = None,
) -> Steps[Pos | None]:
    """Does one deed. None when the side picks `done`."""
    offers = (*(deed.offer for deed in deeds), *([done] if done else []))
    pick = yield Choice(position, side, prompt, offers, rule, marks or Marks())
    for deed in deeds:
        if deed.offer.verb == pick.verb:
            result = deed.run(pick)
            return result if isinstance(result, Position) else (yield from result)
    return None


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
