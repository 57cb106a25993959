"""Section 4, and the choices offered in 1.6, 1.8 and 3.8b. Each is an overlay."""
