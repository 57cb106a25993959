"""Makers of drill positions, a module for each topic."""
