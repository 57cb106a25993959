"""The sandbox: any position of any game, edited, asked about, played and made into a lesson."""
