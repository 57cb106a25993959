"""Exercises, drills, diagnosis, progress and the practice opponent. No widgets."""
