format: 1
game: yalu
title: The planes have gone home
prompt: The Turks have a morale of <from morale=8>, and rough costs them <from terrain=2> MP. The UN had <from weather-effects=4> offensive air units this turn, and has used them all. What is the highest roll that passes?
turn: 7
side: UN
phase: morale
weather: subfreezing-clear
air: 0
map:
  corners: [0101, 0604]
  terrain: {rough: [0302, 0403, 0303, 0401], mountain: [0201, 0101]}
units:
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0403, cf: 3, neutralized: true}
questions:
  - {ask: morale, unit: Turks, expect: {number: 10}}
exercise:
  key: number
  rules: [15.6.1]
  explain: <from morale=8> + <from weather-effects=4> − <from terrain=2> = <from morale terrain weather-effects=10>.
  hints:
    - The rule counts the air units that were available.
  wrong:
    - answer: 6
      because: Air units count whether or not they have flown.
    - answer: 14
      because: The UN subtracts the hex's cost.
