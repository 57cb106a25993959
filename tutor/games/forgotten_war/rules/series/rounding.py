"""OCS 4.2: rounding."""

from fractions import Fraction
from math import floor


def rounded(value: Fraction | int) -> int:
    """OCS 4.2: halves round up."""
    return floor(value + Fraction(1, 2))
