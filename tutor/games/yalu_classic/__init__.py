"""Classic Yalu: an overlay on the Deluxe rules, which it shares wherever the two agree."""
