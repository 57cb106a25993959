"""Things that a side may do in a phase beside moving and fighting. Options add to them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.games.inchon.components import Pos


class Extra(NamedTuple):
    offer: Offer
    perform: Callable[[Pick], Steps[Pos]]


@part
def movement_extras(position: Pos) -> tuple[Extra, ...]:
    return ()


@part
def combat_extras(position: Pos) -> tuple[Extra, ...]:
    return ()


def perform(extras: Iterable[Extra], pick: Pick) -> Steps[Pos]:
    return next(extra for extra in extras if extra.offer.verb == pick.verb).perform(pick)
