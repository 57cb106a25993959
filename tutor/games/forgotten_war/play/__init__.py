"""The sequence of play, and every action that a side may take."""
