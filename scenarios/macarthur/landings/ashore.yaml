format: 1
game: macarthur
title: An empty beach
phase: movement
points: 9
reserves: [{side: Blue, small: 4}]
campaign: korea
map:
  from: korea
  towns: [Kunsan landing, Kunsan, Chonju, Taejon, Hongsong]
units:
  - {id: RS1, side: Red, town: Taejon}
  - {id: RS2, side: Red, town: Taejon}
script:
  - say: "Blue has four units waiting off the board, called **reserves**. They come in through a **landing area**: the triangle at sea, which leads to one town."
    hexes: [Kunsan landing]
  - say: Landing costs **1 point** for each unit, of either size. No enemy is in Kunsan, so the unit goes straight in at no further cost.
    play: [{do: land-small, hexes: [Kunsan landing]}]
  - predict: This landing area is marked 3. Blue has 8 points left. Can the other three units follow?
    options:
      - {text: "Yes, three more", because: The first unit counts too.}
      - {text: Only two of them, right: true}
    say: The number on a landing area is the most that it handles **in one turn**. The fourth must wait, or land elsewhere.
    play:
      - {do: land-small, hexes: [Kunsan landing]}
      - {do: land-small, hexes: [Kunsan landing]}
      - {do: land-small, hexes: [Kunsan landing]}
    refused: true
  - predict: Blue has 6 points left. Can BS1 march on to Chonju?
    options:
      - {text: "Yes, for 1 point", because: Points are not the trouble.}
      - {text: Not until next turn, right: true}
    say: A unit that lands **cannot use a road** in the same turn.
    play: [{do: move, units: [BS1], hexes: [Chonju]}]
    refused: true
    units: [BS1]
