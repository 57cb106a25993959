format: 1
game: starter-game
terms:
  - term: Movement allowance
    also: [MA]
    meaning: The number on a counter, which is how many points it may spend in a move.
    rules: ["1.1"]
