"""A set-up with its arrivals up to a date, for looking at rather than for play."""

from datetime import date

from tutor.games.forgotten_war.booklet import schedule
from tutor.games.forgotten_war.booklet.calendar import DATES, today, turn_of
from tutor.games.forgotten_war.booklet.placing import place_all
from tutor.games.forgotten_war.booklet.roster import Entry
from tutor.games.forgotten_war.booklet.terms import terms
from tutor.games.forgotten_war.components import Pos


def dates_of(position: Pos) -> tuple[date, ...]:
    """The turns from the position's to the scenario's last."""
    return tuple(day for day in DATES if today(position) <= day <= terms(position).last)


def lines_until(position: Pos, day: date) -> list[Entry]:
    """The schedules' lines after the position's turn, up to that day. China's have their historical dates."""
    sides = position.game.sides
    lines = (
        entry
        for side in sides
        for entry in (*schedule.own_lines(position, side), *schedule.lines(position, side, "any"))
    )
    last = min(day, terms(position).last)
    return sorted((entry for entry in lines if today(position) < entry.day <= last), key=lambda entry: entry.day)


def with_arrivals(position: Pos, day: date) -> Pos:
    """Nothing moves or fights: each arrival stands where it usually enters, and upgrades and removals are made."""
    day = max(min(day, terms(position).last), today(position))
    lines = lines_until(position, day)
    later = position.but(turn=turn_of(day))
    if any(schedule.waits_for_china(entry, day) for entry in lines):
        later = later.with_state(china="intervened")
    return place_all(schedule.receive(later, lines)[0]).value
