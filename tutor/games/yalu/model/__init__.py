"""What is on the table: counters, tracks, charts and the map."""
