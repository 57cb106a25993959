format: 1
game: yalu
title: Running for it
turn: 7
side: Communist
phase: bug-out
phases: 2
show: [communist-zones]
map:
  corners: [0101, 0707]
  terrain: {rough: [0201, 0302, 0602, 0701], mountain: [0101, 0301, 0401]}
units:
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0203, cf: 1}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0505, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0305, cf: 5, army: 38}
script:
  - predict: The Chinese have moved up, and will attack next. May the lone battalion **bug out**?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: Only regiments and larger may run, and they go one at a time (9.4.1, 9.4.2).
    question: {ask: bug-out, unit: 1/9/2, expect: {legal: false}}
  - say: The US 2nd runs south for its supply. As it enters 0404, both divisions beside that hex fire at double strength. They roll a 9, and miss.
    play: [{do: bug-out, units: [US2], hexes: [0404, 0405, 0406, 0407]}, {do: fire, units: [113, 114], hexes: [0404]}, {roll: 9}]
  - predict: The next hex, 0405, is beside both of them too. May they fire again?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: Each Communist unit has **one** shot in the phase (9.4.4). The division gets away, though a runner always ends neutralized.
    play: [next]
    question: {ask: unit, unit: US2, expect: {hex: 0407, neutralized: true}}
