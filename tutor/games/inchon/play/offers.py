"""Offers that several phases make."""

from collections.abc import Callable, Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.procedure import Offer, Pick
from tutor.engine.ruling import Reason, Ruling, verdict


def hex_offer(verb: str, label: str, hexes: Sequence[Hex], judge: Callable[[Hex], Iterable[Reason]]) -> Offer:
    """Picks one of `hexes` for something that is not on the map."""

    def check(pick: Pick) -> Ruling[bool]:
        return verdict(judge(pick.hexes[0]))

    return Offer(
        verb=verb,
        label=label,
        how="Click one of the highlighted hexes.",
        shape="hex",
        check=check,
        guide=lambda _: Marks(tuple((h, "reach") for h in hexes)),
        candidates=lambda: (Pick(verb, hexes=(h,)) for h in hexes),
    )


def button(verb: str, label: str, *reasons: Reason) -> Offer:
    return Offer(verb=verb, label=label, check=lambda _: verdict(reasons))
