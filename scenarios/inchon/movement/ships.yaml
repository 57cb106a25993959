format: 1
game: inchon
title: Deep water and shallow
free: true
map:
  corners: [0101, 0705]
  terrain:
    deep-sea: [0101, 0102, 0103, 0104, 0105, 0202, 0203, 0204, 0303, 0403]
    shallow-sea: [0201, 0205, 0301, 0302, 0304, 0305, 0401, 0402, 0404, 0405]
    urban: [0503]
    hill: [0701, 0702]
  places: {deep-coast: [0503], shallow-coast: [0501, 0502, 0504, 0505]}
  labels: {0503: Inchon}
units:
  - {id: Jamaica, side: UN, type: cl, hex: 0101, cf: 8, range: 15}
  - {id: LSMR401, side: UN, type: lsmr, hex: 0105, cf: 6, range: 3}
  - {id: 1/226, side: NKPA, type: marine, hex: 0503, cf: 4, pr: 2, ma: 8}
script:
  - say: The cruiser Jamaica may sail **any distance**, but only in deep water. So may destroyers and the battleship. A hex with any deep water in it counts as deep (9.9).
    question: {ask: reach, unit: Jamaica, expect: {hexes: [0102, 0103, 0104, 0105, 0202, 0203, 0204, 0303, 0403, 0503]}}
  - say: Only the flat-bottomed rocket ships, the **LSMRs**, can also cross the shallows (9.9B).
    question: {ask: reach, unit: LSMR401}
  - predict: Inchon is a **coastal** hex, part land and part deep water, and a red battalion holds it. May Jamaica sail in?
    hexes: [0503]
    options:
      - {text: "Yes", right: true}
      - {text: "No, the hex is the enemy's", because: "That stops ground units only."}
    say: Ships and troops can both enter a coastal hex, and even enemies may share it (9.3B).
    play: [{do: move, units: [Jamaica], hexes: [0202, 0203, 0303, 0403, 0503]}]
  - say: Otherwise each keeps to its element. Troops cannot enter the sea or cross an all-water hexside, and ships cannot cross dry land (9.5).
    play: [{do: move, units: [1/226], hexes: [0403]}]
    refused: true
