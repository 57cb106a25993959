"""Hints for the practice opponent, which the tutor provides."""
