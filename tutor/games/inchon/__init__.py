"""Inchon: MacArthur's Gambit. A module for each rules section; `declaration` ties them together."""
