"""Questions on the booklet's rules and tables."""
