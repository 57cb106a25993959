"""The Movement Deck.

Nobody sees a pack, so a card is drawn by chance at the moment that it is first turned. The order of the cards still to
come is thus in no position, and no player, save or view can give it away.
"""

from collections import Counter
from fractions import Fraction

from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import card, counted
from tutor.games.macarthur.model.campaigns import campaign
from tutor.games.macarthur.model.charts import deck_caveat, whole_deck
from tutor.games.macarthur.model.counters import BLUE, RED, enemy
from tutor.games.macarthur.model.state import Pos


def turned(position: Pos, side: Side) -> tuple[int, ...]:
    return position.state.blue_cards if side == BLUE else position.state.red_cards


def face_up(position: Pos, side: Side) -> int | None:
    return next(reversed(turned(position, side)), None)


@part
def known_card(position: Pos, side: Side) -> int | None:
    """The next card of a pack that has been turned over, and so repeats its order."""
    cards, size = turned(position, side), campaign(position).packs[side]
    return cards[-size] if len(cards) >= size else None


def next_card(position: Pos, side: Side) -> Ruling[dict[int, Fraction]]:
    """The chance of each card."""
    size = campaign(position).packs[side]
    dealt = Reason(f"{position.state.campaign}.duration", f"{side} was dealt {size} of the numbered cards.")
    if (known := known_card(position, side)) is not None:
        text = f"{side}'s pack has been turned over unshuffled, so the card of {size} turns ago comes again."
        return Ruling({known: Fraction(1)}, (dealt, Reason("movement-deck", text)))
    seen = Counter(c for owner in (BLUE, RED) for c in turned(position, owner)[: campaign(position).packs[owner]])
    unseen = whole_deck(position) - seen
    text = f"The next may be any of the {counted(unseen.total(), 'card')} that nobody has seen."
    chances = {points: Fraction(copies, unseen.total()) for points, copies in sorted(unseen.items())}
    return Ruling(chances, (dealt, Reason("movement-deck", text, caveat=deck_caveat(position))))


@part
def card_points(position: Pos, side: Side) -> Ruling[int | None]:
    """What the face-up cards give. None when no card shows."""
    own, other = face_up(position, side), face_up(position, enemy(side))
    if own is None and other is None:
        return Ruling(None, (Reason("movement-deck", "No card is face up here, so Movement Points are not limited."),))
    if own is None or other is None:
        total = own or other or 0
        text = f"Only {card(total)} is face up, so {side} has {counted(total, 'Movement Point')}."
    else:
        total = own + other
        text = f"{side}'s {card(own)} and {enemy(side)}'s {card(other)} add up to {total} Movement Points."
    return Ruling(total, (Reason("movement-deck", text),))


def allowance(position: Pos) -> int | None:
    given = position.state.points
    return card_points(position, position.side).value if given is None else given
