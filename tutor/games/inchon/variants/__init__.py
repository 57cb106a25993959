"""Section 17: each variant is an overlay on the printed rules."""
