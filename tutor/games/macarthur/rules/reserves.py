"""Reserves: the units off the board, and the die that adds to them."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import dice
from tutor.games.macarthur.model.counters import BLUE, RED, SIZES, Force, Size
from tutor.games.macarthur.model.state import Pos, Reserve


class Draft(NamedTuple):
    """What a side's reserve die brings."""

    large: tuple[int, ...]
    small: tuple[int, ...]
    most: Force | None = None
    first_turn: int = 1


LATE_RESERVES = 25
"""The turn on which the Japanese first throw in Bataan."""
DRAFTS: Mapping[tuple[str, Side], Draft] = {
    ("korea", BLUE): Draft((6,), (4, 5), Force(1, 3)),
    ("new-guinea", BLUE): Draft((6,), (3, 4, 5)),
    ("new-guinea", RED): Draft((), (5, 6)),
    ("bataan", RED): Draft((5, 6), (2, 3, 4), Force(2, 5), first_turn=LATE_RESERVES),
}


def rule(position: Pos) -> str:
    return f"{position.state.campaign}.reserves"


def waiting(position: Pos, side: Side, zone: int | None = None) -> Force:
    """Off one zone, or tied to none (0); by default, all."""
    pools = [pool for pool in position.state.reserves if pool.side == side and zone in (None, pool.zone)]
    return Force(sum(pool.large for pool in pools), sum(pool.small for pool in pools))


def added(position: Pos, side: Side, size: Size, count: int, zone: int = 0) -> Pos:
    large, small = waiting(position, side, zone)
    if size == "large":
        large += count
    else:
        small += count
    pools = [pool for pool in position.state.reserves if (pool.side, pool.zone) != (side, zone)]
    if large or small:
        pools.append(Reserve(side, large, small, zone))
    return position.with_state(reserves=tuple(sorted(pools, key=lambda pool: (pool.side, pool.zone))))


@part
def draft_for(position: Pos, side: Side) -> Draft | None:
    return DRAFTS.get((position.state.campaign, side))


def received(position: Pos) -> Force:
    return Force(position.state.extra_large, position.state.extra_small)


@part
def late_start(position: Pos, side: Side, turn: int) -> Reason:
    text = f"{side} first throws for reserves on turn {turn}, once Blue's pack has been turned over twice."
    return Reason(rule(position), text, caveat="our reading")


def throws(position: Pos, side: Side) -> Ruling[bool]:
    draft = draft_for(position, side)
    if draft is None:
        text = f"{side} has no reserves in this campaign."
    elif position.turn < draft.first_turn:
        return Ruling(False, (late_start(position, side, draft.first_turn),))
    elif draft.most and max(draft.most.less(received(position))) <= 0:
        text = f"{side} has had all the reserves that the die can bring."
    else:
        return Ruling(True)
    return Ruling(False, (Reason(rule(position), text),))


def brought(position: Pos, side: Side, roll: int) -> Ruling[Size | None]:
    draft, allowed = draft_for(position, side), throws(position, side)
    if draft is None or not allowed.value:
        return Ruling(None, allowed.reasons)
    size: Size | None = next((size for size in SIZES if roll in getattr(draft, size)), None)
    if size is None:
        text = "which brings nothing"
    elif draft.most and getattr(received(position), size) >= (most := getattr(draft.most, size)):
        text = f"but the die has already brought its limit of {most} {size.title()}"
        size = None
    else:
        text = f"which adds a {size.title()} unit"
    first = [late_start(position, side, position.turn)] if position.turn == draft.first_turn > 1 else []
    return Ruling(size, (Reason(rule(position), f"{side} throws {dice([roll])} for reserves, {text}."), *first))
