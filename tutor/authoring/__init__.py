"""Tools for whoever writes or maintains a game."""
