format: 1
game: inchon
title: Five days in a pocket
free: true
map:
  corners: [0101, 0805]
  terrain: {urban: [0103], hill: [0603, 0604, 0301, 0401]}
  places: {inchon: [0103]}
  labels: {0103: Inchon}
control: {UN: [0103]}
units:
  - {id: 1/32, side: UN, hex: 0603, cf: 6, pr: 4, ma: 10}
  - {id: 1/187, side: UN, type: airborne-infantry, hex: 0604, cf: 4, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0502, cf: 5, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0504, cf: 5, pr: 3, ma: 8}
  - {id: 1/70, side: NKPA, hex: 0703, cf: 5, pr: 3, ma: 8}
script:
  - predict: Red has just closed a ring round two battalions, and attacks at once. Are they weakened?
    units: [1/32, 1/187]
    options:
      - {text: "Yes, they have no line", because: "Nobody looks at the line until the UN Supply Phase."}
      - {text: "Not yet", right: true}
    say: They cannot trace, but they have no marker, so they still count as in supply (6.1B).
    question: {ask: supply, unit: 1/32, expect: {supplied: false, cites: 6.1B}}
  - say: The UN Supply Phase comes, and both are marked **OOS 1**. Their <from ma=10> movement points become <from ma=5>.
    play: [supply-un, next]
    question: {ask: unit, unit: 1/32, expect: {oos: 1, allowance: 5}}
  - say: "Each further check without a line is one more rung: **OOS 2**, then **OOS 3**. No die has been rolled so far."
    play: [supply-un, next, supply-un, next]
    question: {ask: unit, unit: 1/32, expect: {oos: 3}}
  - predict: At the fourth check, 1/32 must roll against its proficiency rating (PR), the middle number. It has PR <from pr=4>, and rolls a **4**. What happens?
    units: [1/32]
    options:
      - {text: "It survives", right: true}
      - {text: "It is eliminated", because: "Only a roll above the PR does that."}
      - {text: "It loses a step", because: "A survival roll is all or nothing."}
    say: It holds out at **OOS +3**, and rolls again at every check. A <from pr=5> or <from pr=6> would have removed the whole unit (6.6B).
    play: [supply-un, {roll: 4}]
  - say: The paratroops of the **187th Airborne** never roll. They are halved like anyone else, but they do not starve.
    play: [next]
  - predict: Red pulls 2/22 away, and the fifth check finds an open line. What happens to the markers?
    options:
      - {text: "They drop one rung", because: "The ladder is climbed slowly, but left in one jump."}
      - {text: "They come off", right: true}
    say: Both are at full strength again, with no roll.
    play: [{do: put, units: [2/22], hexes: [0801]}, supply-un, next]
    question: {ask: unit, unit: 1/32, expect: {oos: 0, allowance: 10}}
