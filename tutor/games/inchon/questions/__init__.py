"""What a scenario file, an exercise or `tutor ask` may ask about a position."""
