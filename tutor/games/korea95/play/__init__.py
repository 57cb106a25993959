"""The sequence of play, and the actions that each phase offers."""
