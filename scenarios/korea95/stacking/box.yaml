format: 1
game: korea95
title: Loading a corps
free: true
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: II Corps, side: North, type: corps, hex: 4314, cf: 8, ma: 12}
  - {id: 4 Inf, side: North, type: infantry, hex: 4313, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4313, cf: 5, ma: 6}
  - {id: 6 Inf, side: North, type: infantry, hex: 4315, cf: 5, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4414, cf: 3, ma: 16}
  - {id: 2 Mz, side: North, type: mechanized, size: brigade, hex: 4414, cf: 3, ma: 16}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4414, cf: 2, ma: 16}
  - {id: IV Corps, side: North, type: corps, hex: 4214, cf: 8, ma: 12}
script:
  - say: Two divisions march to II Corps and **join** it. Joining and leaving cost nothing, and happen in the North's Movement Phase.
    play: [{do: move, units: [4 Inf], hexes: [4314]}, {do: move, units: [5 Inf], hexes: [4314]}]
  - predict: The box has room for five units, and holds two. May 6 Inf join?
    options:
      - {text: "Yes", because: "There is a second limit, on divisions."}
      - {text: "No", right: true}
    say: Only **two** of the five may be divisions. Nor may 6 Inf stay outside the box, for a corps stacks with nothing (5.1).
    play: [{do: move, units: [6 Inf], hexes: [4314]}]
    question: {ask: stack, hex: 4314, expect: {legal: false}}
    units: [6 Inf]
  - say: 6 Inf moves on, and three brigades fill the box. That is twice what an ordinary hex could hold.
    play: [{do: move, units: [6 Inf], hexes: [4315]}, {do: move, units: [1 Mz], hexes: [4314]}, {do: move, units: [2 Mz], hexes: [4314]}, {do: move, units: [1 Tk], hexes: [4314]}]
    question: {ask: stack, hex: 4314, expect: {legal: true}}
  - say: A corps can never go in another's box, or share its hex (5.2).
    play: [{do: move, units: [IV Corps], hexes: [4314]}]
    question: {ask: stack, hex: 4314, expect: {legal: false}}
