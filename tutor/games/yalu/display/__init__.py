"""How the map, the counters and the tracks are shown."""
