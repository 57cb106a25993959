"""The other reading of each contested rule, for a table that plays it the other way."""
