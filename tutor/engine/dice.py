"""Dice: what can be thrown, and how likely each throw is."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Annotated, TypeAlias, TypeVar

from tutor.engine.position import Between

T = TypeVar("T")

Die: TypeAlias = Annotated[int, Between(1, 6)]
Dice: TypeAlias = Annotated[int, Between(2, 12)]

ONE_DIE: Mapping[int, Fraction] = dict.fromkeys(range(1, 7), Fraction(1, 6))
TWO_DICE: Mapping[int, Fraction] = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}


@cache
def handful(count: int) -> Mapping[int, Fraction]:
    """Several dice whose faces matter, as one outcome: its digits are the faces, lowest first."""
    throws = Counter(int("".join(sorted(faces))) for faces in product("123456", repeat=count))
    return {throw: Fraction(ways, 6**count) for throw, ways in throws.items()}


def faces(throw: int) -> tuple[int, ...]:
    """The dice in an outcome of `handful`."""
    return tuple(map(int, str(throw)))


def chances_of(result: Callable[[int], T], dice: Mapping[int, Fraction] = ONE_DIE) -> dict[T, Fraction]:
    """The chance of each result, in the order in which the rolls first give them."""
    chances: dict[T, Fraction] = {}
    for roll, chance in dice.items():
        found = result(roll)
        chances[found] = chances.get(found, 0) + chance
    return chances
