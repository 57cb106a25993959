"""Starter Game. Blue has a few turns to take a ford, and Red stands in the way."""
