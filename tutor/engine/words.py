"""Small helpers for wording reasons."""

from collections.abc import Iterable
from fractions import Fraction

DIE_FACES = "⚀⚁⚂⚃⚄⚅"
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_GLYPHS = {Fraction(1, 2): "½", Fraction(1, 3): "⅓", Fraction(2, 3): "⅔", Fraction(1, 4): "¼", Fraction(3, 4): "¾"}


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def figure(value: Fraction | int) -> str:
    """A number as a player would write it: 3½."""
    if value.denominator == 1:
        return str(value)
    whole, part = divmod(Fraction(value), 1)
    return f"{whole or ''}{_GLYPHS[part]}" if part in _GLYPHS and whole >= 0 else str(value)


def counted(count: Fraction | int, noun: str) -> str:
    plural = noun + ("es" if noun.endswith(("x", "s")) else "s")
    return f"{figure(count)} {noun if 0 < count <= 1 else plural}"


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−") if value else "0"


def dice(faces: Iterable[int]) -> str:
    """Dice within a sentence. The interface draws them."""
    return "".join(DIE_FACES[face - 1] for face in faces)


def card(name: object) -> str:
    """A card within a sentence. The interface draws it."""
    return f"⟦{name}⟧"


def agreeing(count: int, verb: str) -> str:
    """A regular verb for so many subjects: one unit attacks, two attack."""
    return f"{verb}s" if count == 1 else verb


def spelled(count: int) -> str:
    """A small number in words, for a sentence that reads a rule's figure: five."""
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def rule_name(rule: str) -> str:
    """As a reader sees it. A rulebook without numbers has ids for its headings: `korea.setup` is Korea Setup."""
    spaced = rule.replace(".", " ").replace("-", " ")
    return spaced.title() if rule.islower() and spaced.replace(" ", "").isalpha() else rule
