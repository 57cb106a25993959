format: 1
game: yalu-classic
title: Guns without infantry
like: yalu-classic/support/guns-deluxe
turn: 8
phases: 2
attacks:
  - {hexes: [0203], units: [112], kind: supplied, paid: 1}
  - {hexes: [0603], units: [115, 116], kind: supplied, paid: 1}
script:
  - predict: Guns caught alone defend with their support factor. The 112th scores an <result=NR> on them. Do they survive?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: They are neutralized and retreat, like any other unit (§10, §11).
    play: [{do: fire, units: [112], hexes: [0203]}, {roll: 6}, {do: retreat, units: [ART1], hexes: [0204, 0205]}]
  - predict: Another <result=NR> drives back the 9th Regiment. Must its tanks go with it?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: They may follow or stay. Here they stay, so the Chinese cannot advance. Had the regiment been destroyed, they would have been lost with it.
    play: [done, {do: fire, units: [115, 116], hexes: [0603]}, {roll: 7}, {do: retreat, units: [9/2], hexes: [0604, 0605]}]
