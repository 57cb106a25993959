"""The series' actions, rolls and choices."""
