"""A number as a learner types it in answer to a question: 12, "12 MP", "twelve"."""

import re

from tutor.engine.spelling import exact_number
from tutor.engine.words import spelled
from tutor.files.faults import BadInput, Fault, quoted
from tutor.files.scalars import tidy

# Supply points and tokens are left out: one is four of the other, so the unit may be the mistake.
_UNITS = (
    "mp|ma|cf|pr|vp|asp|re|drm|point|pt|factor|hex|hexe|town|step|turn|unit|counter|column|shift|die|dice"
    "|division|brigade|battalion|casualty|casualtie|loss|losse"
)
_KINDS = "movement|combat|victory|strength|attack|defence|defense|replacement"
_WITH_UNIT = re.compile(rf"(.+?) ?(?:(?:{_KINDS}) )?(?:{_UNITS})s?")
_IN_WORDS = {spelled(number): str(number) for number in range(13)} | {"none": "0"}


def bare_number(typed: str, whole: bool) -> str:
    """The number alone. Raises BadInput, in words for a learner, if there is none."""
    text = tidy(typed).lower().removesuffix(".")
    with_unit = _WITH_UNIT.fullmatch(text[:100])
    text = with_unit[1] if with_unit else text
    text = _IN_WORDS.get(text, text)
    number = exact_number(text) if len(text) < 100 else None
    if number is None:
        example = "3" if whole else "3, 3.5 or 7/2"
        raise BadInput([Fault("", f"{quoted(typed)} is not a number: type just the figure, such as {example}")])
    if whole and number.denominator != 1:
        raise BadInput([Fault("", "The answer is a whole number")])
    return str(number)
