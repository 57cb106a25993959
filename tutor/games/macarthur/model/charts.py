"""The cards of the Movement Deck."""

import re
from collections import Counter

from tutor.engine.chart import ChartSpec
from tutor.engine.ruling import Caveat
from tutor.games.macarthur.model.state import Pos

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
