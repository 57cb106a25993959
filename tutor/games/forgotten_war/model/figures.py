"""A rule's figure as a sentence has it, where that is not in numerals."""

from fractions import Fraction

from tutor.engine.words import figure

_WORDS: dict[Fraction | int, str] = {
    Fraction(1, 4): "a quarter",
    Fraction(1, 2): "half",
    **dict(enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1)),
}


def in_words(value: Fraction | int) -> str:
    return _WORDS.get(value) or figure(value)


def times(factor: Fraction | int, twice: str = "double") -> str:
    """A multiplier: a quarter, half, double."""
    return twice if factor == 2 else in_words(factor)
