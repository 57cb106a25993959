"""The Movement Deck.

Nobody sees a pack, so a card is drawn by chance at the moment that it is first turned. The order of the cards still to
come is thus in no position, and no player, save or view can give it away.
"""

import re
from collections import Counter
from fractions import Fraction

from tutor.engine.chart import ChartSpec
from tutor.engine.position import Side
from tutor.engine.procedure import Note, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling
from tutor.engine.words import card, counted
from tutor.games.macarthur.components import BLUE, RED, Pos, campaign, enemy

NUMBERED_CARDS = 23


def parse_copies(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}(?:[.,]0+)?", text.strip()):
        raise ValueError(f"'{text}' is not a number of cards: write a whole number, or 0 for none")
    return int(re.split("[.,]", text.strip())[0])


DECK = ChartSpec(name="deck", title="Movement Deck", corner="points", columns=("cards",), parse=parse_copies)


def whole_deck(position: Pos) -> Counter[int]:
    return Counter({int(points): row["cards"].value for points, row in position.charts["deck"].rows.items()})


def deck_caveat(position: Pos) -> Caveat:
    return "stand-in" if any(row["cards"].caveat for row in position.charts["deck"].rows.values()) else ""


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


def turn_card(position: Pos) -> Steps[Pos]:
    side, reasons = position.side, list[Reason]()
    coming = next_card(position, side)
    if (points := known_card(position, side)) is None:
        prompt, names = f"{side} turns the top card of the pack.", {n: f"Card {n}" for n in coming.value}
        drawn = yield Roll(position, side, prompt, "movement-deck", (), coming.value, label="Turn a card", names=names)
        points = drawn.number
    elif len(turned(position, side)) % campaign(position).packs[side] == 0:
        reasons += coming.reasons
    first = not turned(position, side)
    reasons.append(
        Reason("movement-deck", f"{side} turns {card(points)}.", caveat=deck_caveat(position) if first else "")
    )
    if side == BLUE and position.turn == campaign(position).turns - campaign(position).packs[BLUE] + 1:
        text = f"{card('Game Ends')} now lies under Blue's pack: turn {campaign(position).turns} is the last."
        reasons.append(Reason(f"{position.state.campaign}.duration", text))
    position = position.with_state(points=None, **{f"{side.lower()}_cards": (*turned(position, side), points)})
    yield Note(position, (*reasons, *card_points(position, side).reasons))
    return position
