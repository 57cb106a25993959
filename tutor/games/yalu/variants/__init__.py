"""Optional rules, and other readings of contested ones."""
