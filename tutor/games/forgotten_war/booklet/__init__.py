"""The game's own booklet: sections 1 to 5 and its tables, laid over the series rules."""
