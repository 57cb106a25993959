"""Scaffolding that every game needs. Each part takes the game's own rules as arguments, and decides nothing."""
