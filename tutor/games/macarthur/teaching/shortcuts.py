"""Answers without the cost of working out the rest of them."""

from functools import partial
from typing import Any

from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.questions.battles import Dice, attack


def _dice_count(key: str, position: Pos, **arguments: Any) -> object:
    """Given a throw, even an empty one, the question counts the dice without working out the odds."""
    arguments["dice"] = Dice()
    return attack(position, **arguments)[key]


SHORTCUTS = {("attack", key): partial(_dice_count, key) for key in ("attack", "defence")}
