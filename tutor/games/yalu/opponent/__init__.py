"""Hints for the practice opponent and the coach."""
