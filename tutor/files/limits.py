"""How much a file may hold. Each limit is far above real use; docs/teachers/scenario-format.md lists them."""

MOST_BYTES = 2_000_000
MOST_UNPACKED_BYTES = 10_000_000
MOST_DEPTH = 20
MOST_ALIASES = 1_000
MOST_VALUES = 100_000
"""Counted with every alias written out, and one more for each ten characters of a text."""
MOST_UNITS = 2_000
MOST_TOWNS = 300
MOST_ID_LENGTH = 60
MOST_LIKES = 10
MOST_ROWS = 1_000
MOST_COLUMNS = 100
MOST_CELL_LENGTH = 400
MOST_FAULTS = 200
"""Reading stops at this many."""
