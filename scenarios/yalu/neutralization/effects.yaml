format: 1
game: yalu
title: Shaken, but still there
turn: 7
free: true
show: [un-zones]
map:
  corners: [0101, 0805]
  terrain: {rough: [0101, 0201, 0301, 0102, 0601], mountain: [0701, 0801]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0303, cf: 3, neutralized: true}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0704, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
script:
  - say: Both regiments are alike, but the 9th is **neutralized**. Only the 23rd has a zone of control (14.2).
    units: [9/2]
  - say: The 9th may not attack.
    question: {ask: attack, attackers: [9/2], targets: [0302], expect: {legal: false}}
  - predict: The 112th attacks it. With how many of its <from cf=3> factors does the 9th fire back?
    options:
      - {text: None, because: "It may not start a fight, but it may answer one."}
      - {text: Half, because: Nothing in section 14 halves a factor.}
      - {text: All <from cf=3>, right: true}
    say: Its defensive fire is as strong as ever, and so is its strength as a target.
    question: {ask: attack, attackers: [9/2], targets: [0302], kind: defensive-fire, expect: {legal: true, attack: 3}}
  - say: It cannot dodge that attack by bugging out.
    question: {ask: bug-out, unit: 9/2, expect: {legal: false}}
  - say: In its own Movement Phase, though, it still has all <from ma=6> MP to get away with.
    play: [{do: move, units: [9/2], hexes: [0304, 0404, 0505, 0605, 0705, 0805]}]
