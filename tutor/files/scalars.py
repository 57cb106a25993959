"""Words, numbers and truth values as people type them. Each parser raises ValueError with the cause."""

import re
import unicodedata
from fractions import Fraction

from tutor.engine.spelling import exact_number
from tutor.files.faults import quoted

# Printers' dashes, and the full-width figures of Korean, Japanese and Chinese keyboards.
_PLAIN = str.maketrans("‐‑‒–—−⁄０１２３４５６７８９＋－．／＊", "------/0123456789+-./*")  # noqa: RUF001
_TRUTH = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(("false", "no", "n", "off", "0"), False)


def tidy(text: str) -> str:
    """With plain dashes and figures, and single spaces."""
    return " ".join(text.translate(_PLAIN).split())


def word(text: str) -> str:
    """The form in which words are compared: `Deep Sea` is `deep-sea`."""
    return tidy(text).lower().replace(" ", "-").replace("_", "-")


def folded(id_: str) -> str:
    """The form in which unit ids are compared."""
    return unicodedata.normalize("NFC", " ".join(id_.split())).casefold()


def town_key(name: str) -> str:
    """The form in which towns' names are compared: `port-moresby` is `Port Moresby`."""
    return word(folded(name)).replace("’", "'")


def key_for(field: str) -> str:
    """A field's or parameter's name as files spell it."""
    return field.rstrip("_").replace("_", "-")


def odds(text: str) -> str:
    """`3-1` and `3 to 1` as `3:1`; other text as it is."""
    found = re.fullmatch(r"([1-9][0-9]{0,2}) ?(?:[-:]|to) ?([1-9][0-9]{0,2})", tidy(text).lower())
    return f"{found[1]}:{found[2]}" if found else text


def truth(text: str) -> bool:
    if word(text) not in _TRUTH:
        raise ValueError(f"{quoted(text)} is neither true nor false")
    return _TRUTH[word(text)]


def whole_number(text: str) -> int:
    found = re.fullmatch(r"([-+]?[0-9]{1,18})(?:[.,]00?)?", tidy(text))
    if not found:
        raise ValueError(f"{quoted(text)} is not a whole number")
    return int(found[1])


def fraction(text: str) -> Fraction:
    if len(text) > 400:
        raise ValueError(f"{quoted(text)} is too long to be a number")
    number = exact_number(tidy(text))
    if number is None:
        raise ValueError(f"{quoted(text)} is not a number: write one such as 3, 7/2 or 3.5")
    return number


def decimal(text: str) -> float:
    if not re.fullmatch(r"[-+]?[0-9]{1,9}(\.[0-9]{1,30})?", tidy(text)):
        raise ValueError(f"{quoted(text)} is not a number: write one such as 12 or -3.5")
    return float(tidy(text))
