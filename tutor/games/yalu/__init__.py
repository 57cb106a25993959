"""Yalu, Deluxe rules: a module for each section."""
