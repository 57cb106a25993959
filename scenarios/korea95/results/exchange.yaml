format: 1
game: korea95
title: The bill is 8
like: korea95/results/codes
phases: 1
script:
  - say: "The roll is a <roll=2>: **EX**. 31R is the smaller side, so it is eliminated. The North owes <from cf=8>."
    play: [{do: attack, units: [4 Inf, 1 Mz, 5 Inf, 1 Tk], hexes: [4214]}, {do: support, units: [1 Gun]}, {roll: 2}]
  - say: A division and the tanks come to <from cf=7>. That is not enough.
    play: [{do: lose, units: [4 Inf, 1 Tk]}]
    refused: true
  - predict: The gun's <from cf=6> and the tanks' <from cf=2> make exactly <from cf=8>. May the North pay with those?
    options:
      - {text: "Yes", because: The gun was only supporting.}
      - {text: "No", right: true}
    say: Supporting artillery is never harmed, and cannot be offered up (7.63).
    play: [{do: lose, units: [1 Gun, 1 Tk]}]
    refused: true
  - say: A division and the mechanized brigade make <from cf=8>. Two divisions would be legal too, but wasteful.
    play: [{do: lose, units: [4 Inf, 1 Mz]}]
  - say: The survivors may advance one hex, into the one that the enemy left.
    play: [{do: advance, units: [5 Inf], hexes: [4214]}]
