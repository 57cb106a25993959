"""Questions on the series rules."""
