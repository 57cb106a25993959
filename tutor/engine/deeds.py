"""A phase's choice as a list of things that a side may do, each with what happens when it is picked."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition, Position, Side
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Ruling


class Deed(NamedTuple):
    offer: Offer
    perform: Callable[[Pick], AnyPosition | Steps[AnyPosition]]
    """Gets a pick that the offer has passed."""


def carry_out(deeds: Iterable[Deed], pick: Pick) -> Steps[AnyPosition]:
    result = next(deed for deed in deeds if deed.offer.verb == pick.verb).perform(pick)
    return result if isinstance(result, Position) else (yield from result)


def choose(
    position: AnyPosition,
    side: Side,
    prompt: str,
    rule: str,
    deeds: Sequence[Deed],
    done: Offer | None = None,
    marks: Marks | None = None,
) -> Steps[AnyPosition | None]:
    """Does one deed. None when the side picks `done`."""
    offers = (*(deed.offer for deed in deeds), *([done] if done else []))
    pick = yield Choice(position, side, prompt, offers, rule, marks or Marks())
    return None if done and pick.verb == done.verb else (yield from carry_out(deeds, pick))


def put_anywhere(position: AnyPosition, units: Iterable[str], check: Callable[[Pick], Ruling[bool]]) -> Offer:
    """For free play: these counters may be lifted to any hex that passes the check."""
    loose = tuple(units)
    return Offer(
        verb="put",
        label="Put anywhere",
        how="Click a counter, then any hex. It is lifted there, with no MP spent.",
        group="stack",
        units=loose,
        shape="path",
        route=lambda _, to: (to,),
        check=check,
        candidates=lambda: (Pick("put", (id_,), (h,)) for id_ in loose for h in position.board.terrain),
    )
