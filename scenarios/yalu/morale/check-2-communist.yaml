format: 1
game: yalu
title: Under clear skies
prompt: The 112th has a morale of <from morale=8>, and rough costs it <from terrain=2> MP. The UN has <from weather-effects=3> defensive and <from weather-effects=4> offensive air units. What is the highest roll that regroups it?
turn: 7
weather: subfreezing-clear
map:
  corners: [0101, 0604]
  terrain: {rough: [0302, 0202, 0303, 0401], mountain: [0201, 0101]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38, neutralized: true}
questions:
  - {ask: morale, unit: 112, expect: {number: 7}}
exercise:
  key: number
  rules: [15.5.2]
  explain: <from morale=8> − <from weather-effects=3> + <from terrain=2> = <from morale terrain weather-effects=7>.
  hints:
    - Which air allowance belongs to the Communist player-turn?
    - Cover helps the Communists.
  wrong:
    - answer: 6
      because: The Communists subtract the defensive air units, not the offensive ones.
    - answer: 3
      because: The Communists add the hex's cost.
