"""The pages of a class: its link, its papers and its results."""
