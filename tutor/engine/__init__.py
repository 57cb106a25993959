"""Boards, positions, rulings, procedures, charts and searches. Knows no game."""
