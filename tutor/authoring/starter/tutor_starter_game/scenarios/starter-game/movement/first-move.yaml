format: 1
game: starter-game
title: A first move
map:
  corners: [0101, 0604]
  terrain: {rough: [0203, 0303]}
units:
  - {id: Able, side: Blue, hex: 0201}
  - {id: Baker, side: Blue, hex: 0103}
  - {id: Guard, side: Red, hex: 0503}
script:
  - say: The number on a counter is what it may spend. Able crosses two clear hexes, at 1 each.
    play: [{do: move, units: [Able], hexes: [0301, 0401]}]
  - predict: Baker has 2 as well. Can it cross both rough hexes?
    options:
      - {text: "Yes", because: Rough ground costs 2 a hex.}
      - {text: "No", right: true}
    say: That would cost 4, so the move is refused.
    play: [{do: move, units: [Baker], hexes: [0203, 0303]}]
    refused: true
