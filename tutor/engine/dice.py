"""Dice: what can be thrown, and how likely each throw is."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Annotated, TypeAlias

from tutor.engine.position import Between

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
