"""A class: the same drills for everyone, and a short code for how each learner did."""
