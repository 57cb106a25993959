format: 1
game: inchon
title: The second tide
prompt: It is the Second Landing, and both mainland beaches are empty. Put all **five battalions** ashore.
turn: 1
phase: second-landing
phases: 1
air-points: 0
map: {from: inchon, corners: [1307, 2012]}
units:
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1510, cf: 7, pr: 5, ma: 10}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 1311, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 1311, cf: 7, pr: 5, ma: 10}
  - {id: 1/1, side: UN, type: marine, formation: 1-marine, hex: 1312, cf: 7, pr: 5, ma: 10}
  - {id: 2/1, side: UN, type: marine, formation: 1-marine, hex: 1312, cf: 7, pr: 5, ma: 10}
  - {id: 3/1, side: UN, type: marine, formation: 1-marine, hex: 1312, cf: 7, pr: 5, ma: 10}
  - {id: 1/226, side: NKPA, hex: 2009, cf: 4, pr: 3, ma: 8, type: marine}
exercise:
  rules: [14.5]
  goal: [{ask: hex, hex: 1610, expect: {units: 2}}, {ask: hex, hex: 1710, expect: {units: 3}}]
  solution: [{do: land, units: [1/5, 2/5], hexes: [1610]}, {do: land, units: [1/1, 2/1, 3/1], hexes: [1710]}]
  explain: Two go to Red Beach, at Inchon, and three to Blue Beach.
  hints:
    - The beaches are 1610 and 1710, and they do not take the same number.
  wrong:
    - play: [{do: land, units: [1/1, 2/1, 3/1], hexes: [1610]}]
      because: Red Beach takes only two (14.5A).
