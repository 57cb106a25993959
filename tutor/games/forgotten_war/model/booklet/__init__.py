"""The booklet's calendar, charts, counters, schedules and scenario terms."""
