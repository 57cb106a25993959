"""The series' charts."""
