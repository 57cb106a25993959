"""Ford, a toy game made by following docs/contributors/adding-a-game.md. Blue has four turns to take the ford."""
