"""What is typed in a number box."""

from tutor.teaching.controllers.screen import Feedback

_MOST_DIGITS = 9
_MOST_QUOTED = 20


def whole_number(text: str, most: int) -> int | None:
    """None unless it is a whole number from 0 to `most`. An empty box is 0."""
    digits = text.strip() or "0"
    if digits.isdecimal() and len(digits) <= _MOST_DIGITS and int(digits) <= most:
        return int(digits)
    return None


def not_a_number(text: str, label: str, most: int, *more: str) -> Feedback:
    advice = f"{label or 'The number'}: give a whole number from 0 to {most}."
    return Feedback("warning", f"{text.strip()[:_MOST_QUOTED]} is not possible here", (advice, *more))
