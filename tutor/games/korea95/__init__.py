"""Korea '95: a module for each section of the rules."""
