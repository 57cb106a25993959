format: 1
game: yalu
title: A hungry division
side: Communist
phase: supply
turn: 2
map:
  corners: [0101, 0809]
  terrain: {sea: [0101-0109, 0207-0209], mountain: [0402, 0403, 0502, 0503, 0504, 0602, 0603], rough: [0302, 0303, 0404, 0405, 0505, 0604, 0703, 0704]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0408, cf: 5, army: 38}
script:
  - say: "In the Supply Phase the 112th is seven hexes out, and is marked. Its <from cf=5>-<from ma=6> becomes **<from cf=2½>-<from ma=3>**: fractions are kept (5.2.2)."
    play: [next]
    question: {ask: unit, unit: 112, expect: {isolated: true, cf: 5/2, allowance: 3}}
  - predict: It marches back to 0406, well within six hexes. How strong is it for this turn's combat?
    options:
      - {text: <from cf=5>, because: The marker does not come off in mid-turn.}
      - {text: Still <from cf=2½>, right: true}
    say: The marker stays until the next Communist Supply Phase, so the division is also halved when the UN attacks it.
    play: [{do: move, units: [112], hexes: [0407, 0406]}]
    question: {ask: unit, unit: 112, expect: {isolated: true, cf: 5/2}}
