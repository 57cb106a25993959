format: 1
game: yalu
title: The capital is lost
prompt: The UN has retaken Pyongyang. The Communists hold Hungnam and Wonsan. How many conscripts may stay on the map?
like: yalu/conscripts/draft
turn: 19
control: {Communist: [0602, 0604], UN: [0204]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0305, cf: 10}
questions:
  - {ask: conscripts, expect: {limit: 3}}
exercise:
  key: limit
  rules: [17.3]
  explain: 1 + 1 + 1. The UN chooses any above that to remove, when the Communist reinforcements are over.
  hints:
    - There is a base number, before any city counts.
  wrong:
    - answer: 2
      because: Add the base of 1.
    - answer: 7
      because: That needs all three cities.
