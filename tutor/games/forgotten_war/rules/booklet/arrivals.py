"""A set-up with its arrivals up to a date, for looking at rather than for play."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby

from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.calendar import DATES, today, turn_of
from tutor.games.forgotten_war.model.booklet.roster import Entry
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.entry import ARRIVING, place_as_usual
from tutor.games.forgotten_war.rules.booklet.schedule import own_lines, receive, scheduled_lines, waits_for_china

_EVENTS = {"arrive": "arrivals", "upgrade": "upgrades", "delete": "removals", "reserve": "markers"}


def dates_of(position: Pos) -> tuple[date, ...]:
    """The turns from the position's to the scenario's last."""
    return tuple(day for day in DATES if today(position) <= day <= terms(position).last)


def lines_until(position: Pos, day: date) -> list[Entry]:
    """The schedules' lines after the position's turn, up to that day. China's have their historical dates."""
    sides = position.game.sides
    lines = (entry for side in sides for entry in (*own_lines(position, side), *scheduled_lines(position, side, "any")))
    last = min(day, terms(position).last)
    return sorted((entry for entry in lines if today(position) < entry.day <= last), key=lambda entry: entry.day)


def with_arrivals(position: Pos, day: date) -> Pos:
    """Nothing moves or fights: each arrival stands where it usually enters, and upgrades and removals are made."""
    day = max(min(day, terms(position).last), today(position))
    lines = lines_until(position, day)
    later = position.but(turn=turn_of(day))
    if any(waits_for_china(entry, day) for entry in lines):
        later = later.with_state(china="intervened")
    later = receive(later, lines)[0]
    while later.state.arriving:  # They come over many turns, so no port fills up.
        later = place_as_usual(later, ARRIVING).value.with_state(port_used=position.state.port_used)
    return later


def _named(entry: Entry) -> str:
    name = entry.counter or "Reserve"
    return f"{name} ×{entry.count}" if entry.count > 1 else name


def _told(lines: list[Entry]) -> Iterator[Reason]:
    shown = sorted((e for e in lines if e.event in _EVENTS), key=lambda entry: (entry.side, entry.event))
    for (side, event), group in groupby(shown, key=lambda entry: (entry.side, entry.event)):
        yield Reason("3.3" if side == UN else "2.4", f"{side} {_EVENTS[event]}: {listed(map(_named, group))}.")


def arrivals_after(position: Pos, turns: int) -> Ruling[Pos]:
    if not turns:
        return Ruling(position)
    day = dates_of(position)[turns]
    return Ruling(with_arrivals(position, day), tuple(_told([e for e in lines_until(position, day) if e.day == day])))
