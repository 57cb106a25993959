"""The actions, rolls and choices that the booklet adds."""
