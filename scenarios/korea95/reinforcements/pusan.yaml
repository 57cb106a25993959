format: 1
game: korea95
title: Arriving at Pusan
turn: 6
side: South
phase: movement
phases: 1
map: {from: korea95, corners: [1824, 2333]}
units:
  - {id: 53R ROK, side: South, type: semi-motorized, hex: 2028, cf: 8, ma: 12, reserve: true, replacement-cf: 4, origin: front-printed}
waiting:
  - {by: air-base, turn: 6, unit: {id: 25 US, side: South, type: infantry, hex: 2028, cf: 11, ma: 6, service: us-army}}
  - {by: prepositioned, turn: 6, unit: {id: 1 MEB, side: South, type: marine, size: brigade, hex: 1928, cf: 8, ma: 6, service: us-marines, formation: 1-meb, airmobile: true}}
script:
  - predict: Two US units are due. Must the South bring them on now?
    options:
      - {text: "Yes", right: true}
      - {text: "No, it may wait a turn", because: Only the 82nd's paratroops may be held back.}
    say: Reinforcements **cannot be delayed**. One with nowhere to enter is lost (§16).
    play: [done]
    refused: true
  - say: >-
      US Army units and the Marine helicopter fly in, to any **friendly air base in South Korea** (16.1). A port will
      not do.
    play: [{do: enter, hexes: [2025]}]
    refused: true
  - say: 25 US lands at Kimhae. Two divisions are too many for one hex, but that is allowed until the phase ends.
    play: [{do: enter, hexes: [2028]}]
  - say: >-
      The 1st, 5th and 7th MEBs enter at **1928 or 3111**, and only if the air base next to it is friendly. If neither
      is, they are not lost: they come with the 3rd Marine Division.
    play: [{do: enter, hexes: [1928]}]
  - say: New units may move and attack at once.
    play: [{do: move, units: [25 US], hexes: [2128]}]
