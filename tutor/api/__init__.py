"""Python that plays: positions, games, rulings and trials, as `import tutor` offers them."""
