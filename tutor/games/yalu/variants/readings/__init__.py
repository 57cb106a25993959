"""The other reading of each contested rule: those that both editions share, and those of Deluxe alone."""
