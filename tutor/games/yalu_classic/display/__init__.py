"""How rulings are shown in Classic."""
