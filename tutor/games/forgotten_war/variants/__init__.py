"""Overlays on the series rules: the booklet, its options, and other readings."""
