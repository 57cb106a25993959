format: 1
game: yalu
title: Two allowances
prompt: Our chart gives Sunny weather <chart weather-effects sunny defensive-air=3> defensive and <chart weather-effects sunny offensive-air=4> offensive air units. The UN used none during the Communist player-turn. How many has it for its own?
turn: 22
weather: sunny
side: UN
phase: bombardment
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0202, 0302]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
questions:
  - {ask: weather, expect: {offensive-air: 4}}
exercise:
  key: offensive-air
  rules: [12.3.1]
  hints:
    - Can air be saved from one player-turn to the next?
  wrong:
    - {answer: 7, because: The <chart weather-effects sunny defensive-air=3> defensive units were lost when the Communist player-turn ended (12.3.2).}
    - {answer: 3, because: "That is the defensive allowance, for the Communist player-turn."}
