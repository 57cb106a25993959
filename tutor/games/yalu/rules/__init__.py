"""Rulings, a module for each section of the rulebook. Nothing here prompts, offers or rolls."""
