"""Rulings: pure functions from a position to a value and its reasons, a module for each group of rules."""
