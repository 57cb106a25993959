format: 1
game: yalu-classic
title: Two regiments, one hex
like: yalu-classic/un-movement/together-deluxe
turn: 8
phases: 2
show: [communist-zones]
script:
  - predict: May the two regiments and their guns bug out as one stack?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: A whole **stack** may run together (§24). It reaches its supply edge, and ends neutralized.
    play: [{do: bug-out, units: [9/2, 23/2, ART1], hexes: [0404, 0405, 0406]}]
  - say: Nobody is left in the hex, so the 112th may advance into it (§24).
    play: [{do: advance, units: [112], hexes: [0403]}]
