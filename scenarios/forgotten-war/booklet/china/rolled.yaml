format: 1
game: forgotten-war
title: The dice choose
like: forgotten-war/booklet/china/choice
phases: 1
options: [4.2b]
script:
  - say: Under 4.2b two dice are rolled each turn from 1 October. An **11** is Surprise. The player may take it, or pass it up for +1 on every later roll.
    play: [{roll: 11}]
  - say: He takes it. Surprise is one die plus 4, so a 1 lets the whole force set up **five hexes** deep.
    play: [intervene, {roll: 1}, next, {do: place, hexes: [B06.02]}]
