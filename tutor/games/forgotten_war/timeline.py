"""The arrival schedules, a turn at a time, for the scenario browser."""

from tutor.engine.timeline import Timeline
from tutor.games.forgotten_war.model.booklet.calendar import spoken
from tutor.games.forgotten_war.rules.booklet.arrivals import arrivals_after, dates_of

TIMELINE = Timeline(lambda position: [spoken(day) for day in dates_of(position)], arrivals_after)
