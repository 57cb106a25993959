format: 1
game: korea95
title: "The rulebook's example: when do the Marines come?"
turn: 1
side: South
phase: movement
phases: 25
air-points: 0
map: {from: korea95, corners: [1824, 2333]}
units:
  - {id: 53R ROK, side: South, type: semi-motorized, hex: 2025, cf: 8, ma: 12, reserve: true, replacement-cf: 4, origin: front-printed}
waiting:
  - {by: fleet, unit: {id: Navy, side: South, type: naval, hex: 1830, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}}
  - {by: marines, unit: {id: 9 MEB, side: South, type: marine, size: brigade, hex: 1928, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}}
  - {by: marines, unit: {id: 4/3, side: South, type: marine, size: regiment, hex: 1928, cf: 6, ma: 6, service: us-marines, formation: 3-marine, origin: stand-in}}
script:
  - say: >-
      Most reinforcements have a fixed turn. Two groups of US Marines wait on **a roll of one die each**. The first is
      rolled in the South's Movement Phase of turn 1, for the 9th Marine Expeditionary Brigade (MEB) and the naval
      unit.
  - predict: The die shows 2. On which turn do they arrive?
    options:
      - text: Turn 2
        because: Add 1 to the die.
      - {text: Turn 3, right: true}
      - text: Turn 4
        because: The die plus 1 is the turn itself, not a wait.
    say: "**The die plus 1 is the turn** (16.21)."
    play: [{roll: 2}]
  - say: >-
      We skip ahead to the South's Movement Phase of turn 3. Their arrival calls for the second roll, for the 3rd Marine
      Division.
    play: [done, done, {roll: 6}, done, done, done, done, {roll: 6}, done, done]
  - predict: This die shows 4. On which turn does the division arrive?
    options:
      - text: Turn 5
        because: This time the die plus 1 is a wait, counted from now.
      - text: Turn 7
        because: Add 1 to the die.
      - {text: Turn 8, right: true}
    say: >-
      This time **the die plus 1 is the wait** (16.22): five turns from turn 3. Its regiments, such as 4/3, are due on
      turn 8.
    play: [{roll: 4}]
    question: {ask: unit, unit: 4/3, expect: {turn: 8}}
  - say: >-
      The naval unit goes to any hex open to it. The brigade comes into a friendly port, or may make a landing at once
      with no turn at sea.
    play: [{do: enter, hexes: [1830]}, {do: enter, hexes: [1928]}]
