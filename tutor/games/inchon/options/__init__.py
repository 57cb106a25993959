"""Section 16: each optional rule is an overlay on the printed rules."""
