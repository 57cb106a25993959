"""Misreadings, the drills that catch them, fixes, and turns to umpire."""
