"""The sequence of play: a module for each phase, and for each action that needs its own."""
