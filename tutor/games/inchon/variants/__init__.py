"""Overlays on the printed rules: the options and variants of sections 16 and 17, and other readings of unclear rules."""
