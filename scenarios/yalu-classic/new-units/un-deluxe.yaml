format: 1
game: yalu
title: February I in Seoul
turn: 10
side: UN
phase: reinforcement
phases: 2
control: {UN: [0203, 0402]}
map:
  corners: [0101, 0805]
  terrain: {sea: [0101-0105, 0204, 0205], rough: [0601, 0701, 0801, 0702]}
  routes: {road: [[0203, 0303, 0402, 0503, 0603, 0704, 0705]]}
  places: {seoul: [0402], city: [0402], inchon: [0203], port: [0203], to-pusan: [0705]}
  labels: {0402: Seoul, 0203: Inchon, 0705: To Pusan}
units:
  - {id: US2, side: UN, nation: US, hex: 0602, cf: 10}
  - {id: 112, side: Communist, nation: PVA, hex: 0601, cf: 5, army: 38}
script:
  - predict: It is the first week of February. What may the ROK rebuild?
    options:
      - {text: A whole division, because: That is the Classic rule.}
      - {text: Two regiments, right: true}
    say: "The ROK rebuilds in regiments or battalions, every turn: two from February (6.2.2.1)."
    question: {ask: replacements, side: UN, expect: {rok: 2}}
  - predict: And how many US Army battalions?
    options:
      - {text: 1, because: That is the Classic rule.}
      - {text: 2, right: true}
    say: Two a turn from February, and three from April (6.2.2.2).
    question: {ask: replacements, side: UN, expect: {us: 2}}
  - predict: Does the UN roll for General Ridgway?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: It does, and a 6 brings him. Bug-outs end, and his second die makes US and UK units harder to hit (18.2, 18.3).
    play: [{roll: 6}, {roll: 2}]
    question: {ask: bug-out, unit: US2, expect: {legal: false}}
