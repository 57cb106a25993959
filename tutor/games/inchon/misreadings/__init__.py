"""The ways in which players get Inchon wrong, a module for each group of rules."""
