"""Rulings, a module for each section of the rulebook and each campaign."""
