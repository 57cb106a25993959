format: 1
game: macarthur
title: By sea and by air
phase: movement
points: 10
reserves: [{side: Blue, large: 2, small: 2}]
campaign: new-guinea
map:
  from: new-guinea
  towns: [Buna, Buna landing, Dobodura, Bofu, Pongani, Pongani landing, Fasari, Embessa, Wanigela]
units:
  - {id: RS1, side: Red, town: Buna}
  - {id: RS2, side: Red, town: Buna}
script:
  - say: The landing areas of **Zone I** are for Red alone, just as Port Moresby's is for Blue alone.
    play: [{do: land-small, hexes: [Buna landing]}]
    refused: true
  - say: Either side may use **Zone II**, but throws a die for each unit. On a **1 or 2** a storm destroys it.
    play: [{do: land-small, hexes: [Pongani landing]}, {roll: 2}]
  - say: The next unit throws a 5, and gets ashore.
    play: [{do: land-small, hexes: [Pongani landing]}, {roll: 5}]
  - predict: Blue's Large units are airborne, and may **drop** at an air strip, marked with a plane. Dobodura is empty. May one drop there?
    options:
      - {text: "Yes", because: Look at its neighbours.}
      - {text: "No, Red is next door", right: true}
    say: An empty air strip cannot be used while Red is in **any town next to it**.
    play: [{do: drop, hexes: [Dobodura]}]
    refused: true
    hexes: [Dobodura]
  - say: Fasari has no Red neighbour, and there is no storm to fear. Once down, the unit is no stronger than any other.
    play: [{do: drop, hexes: [Fasari]}]
  - say: Each strip takes **one unit a turn**. The other could still go to Wanigela.
    play: [{do: drop, hexes: [Fasari]}]
    refused: true
