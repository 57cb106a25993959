"""What is on the table, where Classic differs."""
