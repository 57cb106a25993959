"""Scenarios, charts and the rule index, read and written."""
