"""Rulings: pure functions of a position. The series and the game's own booklet are kept apart."""
