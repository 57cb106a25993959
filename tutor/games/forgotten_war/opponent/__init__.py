"""What the practice opponent and the coach need to know of this game."""
