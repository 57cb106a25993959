"""The rules as some players wrongly play them. A wrong answer is named by the misreading that reproduces it."""
