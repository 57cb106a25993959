"""Counters, state and charts, and what makes a position sound."""
