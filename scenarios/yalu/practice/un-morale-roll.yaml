format: 1
game: yalu
title: On the number
prompt: The 9th is regrouping. With everything counted, its morale number is <from morale terrain weather-effects=9>, and the two dice come to 9. What happens?
turn: 7
side: UN
phase: morale
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3, neutralized: true, regrouping: true}
  - {id: 112, side: Communist, nation: PVA, hex: 0201, cf: 5, army: 38}
exercise:
  options:
    - {text: "It passes, and both its markers come off", right: true}
    - {text: "It fails, and stays neutralized", because: A roll equal to the number passes (15.6.2).}
    - {text: "It passes, but keeps the Regroup marker for a turn", because: "That marker comes off after the check, whatever the roll (15.4.2)."}
  solution: [{roll: 9}]
  rules: [15.6.2, 15.6, 15.4.2, 15.4]
  hints:
    - Which way does a tie go?
