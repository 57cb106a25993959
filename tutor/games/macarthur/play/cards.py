"""A turn begins with a card."""

from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import card
from tutor.games.macarthur.model.campaigns import campaign
from tutor.games.macarthur.model.charts import deck_caveat
from tutor.games.macarthur.model.counters import BLUE
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.rules.deck import card_points, known_card, next_card, turned
from tutor.kit.menu import told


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
    return (yield from told(position, *reasons, *card_points(position, side).reasons))
