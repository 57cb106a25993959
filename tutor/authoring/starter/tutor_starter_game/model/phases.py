"""The phases of a player-turn."""

from tutor.engine.game import Phase

PHASES = (Phase("movement", "Movement"),)
