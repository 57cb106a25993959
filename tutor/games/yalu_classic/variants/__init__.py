"""The edition itself, its option and its other readings."""
