format: 1
game: yalu
title: A week to rally
turn: 7
side: UN
phase: movement
phases: 5
map:
  corners: [0101, 0705]
  terrain: {rough: [0101, 0201, 0202, 0601, 0602], mountain: [0701]}
  routes: {road: [[0401, 0402, 0403, 0404, 0405]]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3, neutralized: true}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3, neutralized: true}
script:
  - say: Before **any** unit moves, the UN marks the neutralized units that will try to regroup (15.4.1).
    play: [{do: regroup, units: [9/2, 23/2]}]
  - say: The price is a turn standing still. A regrouping unit may not move or attack.
    play: [{do: move, units: [9/2], hexes: [0404]}]
    refused: true
  - say: The roll waits for the Morale Phase. On our chart the 9th needs <from morale terrain weather-effects=9> or less on two dice, and just makes it. Both its markers come off.
    play: [done, {roll: 9}]
  - predict: The 23rd rolls a 10, and fails. It is neutralized already. What now?
    options:
      - {text: It is eliminated, because: Only a failed isolation check does that.}
      - {text: The 9th steadies it, because: Units in a stack never affect each other's checks (15.3).}
      - {text: It stays neutralized, right: true}
    say: A failed regroup costs only the time. It may try again next turn (15.4.2).
    play: [{roll: 10}]
    question: {ask: unit, unit: 23/2, expect: {neutralized: true, regrouping: false}}
