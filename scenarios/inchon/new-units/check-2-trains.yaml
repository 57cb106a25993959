format: 1
game: inchon
title: Where can they get off?
prompt: The 25th Brigade is due in 0801. Pick every hex where **1/25** could be placed.
turn: 5
side: NKPA
phase: new-units
map:
  corners: [0101, 0906]
  terrain: {urban: [0702, 0504, 0205, 0805], hill: [0401, 0501, 0906]}
  routes: {rail: [[0801, 0802, 0702, 0603, 0604, 0504, 0405, 0305, 0205]], road: [[0702, 0703, 0804, 0805]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0306, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0305, cf: 5, pr: 3, ma: 8}
schedule:
  - {name: The 25th Brigade, by: edge, turn: 5, units: [{id: 1/25, side: NKPA, hex: 0801, cf: 5, pr: 3, ma: 8}]}
questions:
  - {ask: entry, unit: 1/25, expect: {hexes: [0504, 0702, 0801]}}
exercise:
  key: hexes
  rules: [7.6]
  explain: The entry hex, and the two towns before the Marines' zone cuts the track in 0305.
  hints: [The entry hex itself is always a choice., "Follow the track, not the road, until it meets a UN zone."]
  wrong:
    - {answer: [0205, 0504, 0702, 0801], because: "1/22 does not reopen 0305 for trains (7.6B)."}
    - {answer: [0504, 0702], because: The train is optional. The unit may stay in its entry hex.}
    - {answer: [0504, 0702, 0801, 0805], because: "0805 is on a road, not the railroad."}
