"""Options, editions and other readings. Each is an overlay on the parts of the rules; no rule carries a flag."""
