"""What an owner can put in: the pieces bear no numbers, so only the deck and the boards."""

from tutor.engine.components import CounterValues

COUNTERS = CounterValues(())
