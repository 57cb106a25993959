"""Worded options come in an order of their own for each reader, which a reload keeps."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random, randrange

from tutor.files.scenario import Option
from tutor.teaching.controllers.screen import Button, Row


def new_order() -> int:
    return randrange(10**6)


def option_rows(options: Sequence[Option], order: int, choose: Callable[[Option], object]) -> list[Row]:
    """A button's key is its option's place in the file, wherever it is shown."""
    rows = [
        Row((Button(f"option {n}", option.text, partial(choose, option), "option"),))
        for n, option in enumerate(options)
    ]
    Random(order).shuffle(rows)
    return rows
