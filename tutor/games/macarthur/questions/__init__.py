"""What a scenario file may ask. The answers come from the rules."""
