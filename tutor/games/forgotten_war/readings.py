"""The other reading of each contested rule, as the teaching layer sees them."""

from tutor.games.forgotten_war.variants.readings import READINGS

__all__ = ["READINGS"]
