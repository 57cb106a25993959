"""What is on the table: counters, tracks, the map and the charts."""
