format: 1
game: inchon
title: Which way back?
free: true
show: [un-zones]
map:
  corners: [0101, 0805]
  terrain: {hill: [0602, 0601, 0701]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0604, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0801, cf: 4, pr: 3, ma: 8}
script:
  - say: 1/22 must retreat. Its supply source is 0803, where the road leaves the map. But the road runs into a Marine **zone of control**, and that is shut (10.10B).
    hexes: [0803]
    question: {ask: retreat, unit: 1/22, path: [0503], expect: {open: false}}
  - predict: Two hexes are open, 0402 and 0502. May red pick either?
    hexes: [0402, 0502]
    options:
      - {text: "Yes, the owner chooses", because: Only between ways that are equally direct.}
      - {text: "No, only 0502", right: true}
      - {text: "No, only 0402", because: That is no nearer to 0803.}
    say: A retreat heads **for the nearest supply source**, and bends only round what blocks it (10.11B, 10.11D).
    question: {ask: retreat, unit: 1/22, path: [0402], expect: {open: true, legal: false}}
  - say: A retreat of two goes on to the hill. **Count hexes**, not movement points, and never enter one twice (10.10A, 10.11C).
    question: {ask: retreats, unit: 1/22, length: 2, expect: {hexes: [0602]}}
  - say: A friend standing in the zone **holds the door open** (5.4A). With 2/22 in 0503, that hex is allowed again.
    play: [{do: put, units: [2/22], hexes: [0503]}]
    question: {ask: retreat, unit: 1/22, path: [0503], expect: {legal: true}}
  - say: Now take the friend away, and put 2/5 right behind 1/22.
    play: [{do: put, units: [2/22], hexes: [0801]}, {do: put, units: [2/5], hexes: [0502]}]
  - predict: 1/22 has two steps, and gets a result of 2. What becomes of it?
    units: [1/22]
    options:
      - {text: It slips out and loses one step, because: No payment opens an enemy zone.}
      - {text: It is destroyed, right: true}
    say: With **no way out**, the whole result is paid in steps (10.10B). Two units on opposite sides are enough.
    question: {ask: retreats, unit: 1/22, length: 1, expect: {hexes: []}}
