"""1.1f The turn record: nine turns a month, each known by its date."""

import re
from bisect import bisect_left
from datetime import date
from typing import Annotated, Any, TypeAlias

from tutor.engine.position import AnyPosition
from tutor.engine.spelling import Parsed
from tutor.engine.words import listed

DAYS = (1, 5, 8, 12, 15, 19, 22, 26, 29)
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "June", "July", "Aug", "Sept", "Oct", "Nov", "Dec")
FIRST, LAST = date(1950, 6, 26), date(1951, 6, 29)

_EVERY = (date(y, m, d) for y in (1950, 1951) for m in range(1, 13) for d in DAYS if (m, d) != (2, 29))
DATES = tuple(day for day in _EVERY if FIRST <= day <= LAST)
TURNS = range(1, len(DATES) + 1)


def date_of(turn: int) -> date:
    return DATES[min(max(turn, 1), len(DATES)) - 1]


def turn_of(day: date) -> int:
    """The turn of that date, or the first one after it."""
    return bisect_left(DATES, day) + 1


def today(position: AnyPosition) -> date:
    return date_of(position.turn)


def day_and_month(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]}"


def spoken(day: date) -> str:
    return f"{day_and_month(day)} {day.year}"


def parse_date(text: str) -> date:
    """A turn's date, as 1950-09-15 or as the booklet's 15 Sept 50."""
    typed = text.strip()
    months = [month[:3].lower() for month in MONTHS]
    if found := re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", typed):
        year, month, day = map(int, found.groups())
    elif (found := re.fullmatch(r"([0-9]{1,2})[- ]([a-z]{3})[a-z]*\.?[- ](?:19)?([0-9]{2})", typed.lower())) and (
        found[2] in months
    ):
        year, month, day = 1900 + int(found[3]), months.index(found[2]) + 1, int(found[1])
    else:
        raise ValueError(f"'{typed[:40]}' is not a date: write year, month and day, such as 1950-09-15")
    meant = date(max(year, 1), min(max(month, 1), 12), 1).toordinal() + day - 1
    nearest = min(DATES, key=lambda turn: (abs(turn.toordinal() - meant), turn.month != month))
    if (nearest.year, nearest.month, nearest.day) != (year, month, day):
        within = FIRST.toordinal() <= meant <= LAST.toordinal()
        why = f"turns fall on days {listed(DAYS)}" if within else f"play runs from {FIRST} to {LAST}"
        raise ValueError(f"'{typed}' is not the date of a turn: {why}, so the nearest is {nearest}")
    return nearest


TurnDate: TypeAlias = Annotated[date, Parsed(parse_date)]


def implied_turn(state: Any) -> int | None:
    return None if state.date is None else turn_of(state.date)


def begins_half_month(position: AnyPosition) -> bool:
    return today(position).day in (1, 15)
