"""Makers of drills, a module for each topic. Both editions use them."""
