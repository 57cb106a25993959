"""The order of play, and the actions that each phase offers."""
