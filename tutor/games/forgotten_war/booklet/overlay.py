"""The booklet as an overlay on the series rules. Each section's module adds its own changes."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from tutor.engine.deeds import Deed
from tutor.engine.procedure import Offer, Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, verdict
from tutor.games.forgotten_war.components import Pos

BOOKLET = Overlay("booklet", "Korea: The Forgotten War", "edition")

Action: TypeAlias = Callable[[Pos], Steps[Pos]]
Extras: TypeAlias = Callable[[Pos, str], tuple[Deed, ...]]
Fault: TypeAlias = Callable[..., Reason | None]


def button(verb: str, label: str, reasons: Iterable[Reason] = ()) -> Offer:
    ruling = verdict(reasons)
    return Offer(verb=verb, label=label, check=lambda _: ruling)


def is_moving(position: Pos, side: str) -> bool:
    """Is this the part of its own Movement Phase in which the side moves?"""
    return position.side == side and position.phase == "movement" and position.state.segment is None
