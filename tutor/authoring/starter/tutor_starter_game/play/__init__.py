"""The sequence of play and its actions: what is offered, and what a pick does."""
