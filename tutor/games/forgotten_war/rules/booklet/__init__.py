"""The game's own booklet: sections 1 to 5 and its tables. `variants/booklet.py` lays them over the series rules."""
