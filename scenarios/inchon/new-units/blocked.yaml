format: 1
game: inchon
title: A blocked entry hex
turn: 4
side: NKPA
phase: new-units
phases: 22
map:
  corners: [0101, 0805]
  terrain: {urban: [0504], hill: [0701, 0801, 0802]}
  routes: {road: [[0301, 0402, 0403, 0503, 0504, 0505]]}
  places: {airfield: [0404], suwon: [0504]}
  labels: {0504: Suwon}
units:
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0504, cf: 6, pr: 4, ma: 10}
  - {id: 2/32, side: UN, formation: 7-infantry, hex: 0404, cf: 6, pr: 4, ma: 10}
schedule:
  - name: The 87th Regiment
    by: edge
    turn: 4
    units:
      - {id: 1/87, side: NKPA, hex: 0505, cf: 3, back-cf: 5, pr: 3, ma: 8, reduced: true}
      - {id: 2/87, side: NKPA, hex: 0505, cf: 3, back-cf: 5, pr: 3, ma: 8, reduced: true}
script:
  - predict: The 87th is due now, on turn 4, in 0505. That hex is empty, but in a UN zone. What happens?
    show: [un-zones]
    hexes: [0505]
    options:
      - {text: It enters and must stop, because: A zone blocks an entry hex as surely as a unit does.}
      - {text: It enters nearby at once, because: The detour takes time.}
      - {text: It comes two turns late, right: true}
    say: A UN unit or zone in the entry hex costs the NKPA **two turns** (7.7).
    play: [next]
  - say: Two turns on, it takes the **nearest open edge hex**. It must all enter there, and may not use a train.
    play: [done, done, done, done, done, done, done, done, next]
    question: {ask: entry, unit: 1/87, expect: {hexes: [0305, 0705]}}
