"""Misreadings, and the drills that find them."""
