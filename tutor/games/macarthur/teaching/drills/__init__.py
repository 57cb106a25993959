"""Makers of drills, a module for each topic."""
