"""Misreadings, drills, fixes and turns to umpire."""
