"""Other ways to play the rules. The game has no optional rules, only other readings."""
