"""The arrival schedules, a turn at a time, for the scenario browser."""

from collections.abc import Iterator
from itertools import groupby

from tutor.engine.ruling import Reason, Ruling
from tutor.engine.timeline import Timeline
from tutor.engine.words import listed
from tutor.games.forgotten_war.booklet.arrivals import dates_of, lines_until, with_arrivals
from tutor.games.forgotten_war.booklet.calendar import spoken
from tutor.games.forgotten_war.booklet.roster import Entry
from tutor.games.forgotten_war.components import UN, Pos

_EVENTS = {"arrive": "arrivals", "upgrade": "upgrades", "delete": "removals", "reserve": "markers"}


def _named(entry: Entry) -> str:
    name = entry.counter or "Reserve"
    return f"{name} ×{entry.count}" if entry.count > 1 else name


def _told(lines: list[Entry]) -> Iterator[Reason]:
    shown = sorted((e for e in lines if e.event in _EVENTS), key=lambda entry: (entry.side, entry.event))
    for (side, event), group in groupby(shown, key=lambda entry: (entry.side, entry.event)):
        yield Reason("3.3" if side == UN else "2.4", f"{side} {_EVENTS[event]}: {listed(map(_named, group))}.")


def _after(position: Pos, turns: int) -> Ruling[Pos]:
    if not turns:
        return Ruling(position)
    day = dates_of(position)[turns]
    return Ruling(with_arrivals(position, day), tuple(_told([e for e in lines_until(position, day) if e.day == day])))


TIMELINE = Timeline(lambda position: [spoken(day) for day in dates_of(position)], _after)
