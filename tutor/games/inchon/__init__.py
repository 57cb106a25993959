"""Inchon: MacArthur's Gambit. Start at `declaration`, or at `rules/zones.py` for a typical section of the rules.

Imports run one way: `teaching`, `opponent`, `display` -> `questions` -> `variants` -> `play` -> `rules` -> `model`.
"""
