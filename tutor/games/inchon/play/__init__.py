"""The sequence of play: each phase's choices and rolls. It asks `rules` what is legal."""
