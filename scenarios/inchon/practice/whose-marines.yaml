format: 1
game: inchon
title: Whose Marines?
prompt: 1/1K is a battalion of Koreans, printed red on gold. Which **side** commands it?
map: {corners: [0101, 0403]}
units:
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0202, cf: 4, pr: 3, ma: 10}
questions:
  - {ask: counter, unit: 1/1K, expect: {side: UN}}
exercise:
  rules: [3.1]
  key: side
  explain: The UN player has the Americans, the South Koreans and every ship.
  hints:
    - There are two Koreas, and their colours are each other's reverse.
  wrong:
    - answer: NKPA
      because: North Koreans are gold on red. Red on gold is South Korea, which fights for the UN.
