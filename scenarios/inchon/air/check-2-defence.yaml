format: 1
game: inchon
title: Help from above
prompt: Both red battalions attack 1/32 on its hill. The UN adds **4 air points** to the defence. Which column does red use?
side: NKPA
phase: combat
air-points: 4
map:
  corners: [0101, 0805]
  terrain: {hill: [0403, 0402, 0302]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/32, side: UN, hex: 0403, cf: 5, pr: 4, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
  - {id: 2/70, side: NKPA, hex: 0502, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/70, 2/70], targets: [0403], defence-air: 4, expect: {defence: 9, column: "1:2"}}
exercise:
  key: column
  rules: [12.2]
  explain: <from cf=10> against <from cf=5> + 4 is <from cf=1:1>, and the hill makes it <from cf=1:2>. A single point would have done the same.
  hints: ["Add the points to the defender's CF, find the odds, and then shift for the ground."]
  wrong:
    - {answer: "1:1", because: "Both the air points and the hill count. You used only one of them."}
