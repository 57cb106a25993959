format: 1
game: inchon
title: How long it lasts
prompt: The UN shocks 1/22 in its Combat Phase of turn 4. The UN plays first in each turn. When does the marker come off?
phases: 7
air-points: 0
turn: 4
phase: combat
map:
  corners: [0101, 0805]
  terrain: {hill: [0503, 0502, 0603]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8, shocked: true}
exercise:
  rules: [11.7]
  solution: [done, done, done]
  options:
    - {text: At the end of the UN's half of turn 4, because: "That Shock Removal Phase clears only the UN's own markers."}
    - {text: At the end of red's half of turn 4, right: true}
    - {text: At the end of red's half of turn 5, because: "Red's next player-turn comes sooner than that."}
  explain: So 1/22 moves and attacks at half in its own turn, but has recovered before the UN attacks again.
  hints: [A side sheds its markers as its own next player-turn ends.]
