"""What is on the table: pieces, tracks, the board and the deck."""
