"""Makers of positions. The tutor keeps those on which a misreading and the true rule disagree."""
