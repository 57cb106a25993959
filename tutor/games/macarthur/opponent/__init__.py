"""What the practice opponent and the coach know of this game."""
