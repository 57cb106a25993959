"""Other ways to play the rules."""
