"""What is on the table: counters, state, charts and phases, and the checks of a position."""
