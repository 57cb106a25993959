format: 1
game: inchon
title: Softening up
phase: combat
air-points: 0
map:
  corners: [0101, 0805]
  terrain: {deep-sea: [0101, 0102, 0103, 0104, 0105], shallow-sea: [0201, 0202, 0205], hill: [0701, 0801]}
  routes: {road: [[0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 1/11, side: UN, type: artillery, hex: 0303, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: 2/11, side: UN, type: artillery, hex: 0304, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: Jamaica, side: UN, type: cl, hex: 0102, cf: 8, range: 15}
  - {id: Kenya, side: UN, type: cl, hex: 0104, cf: 8, range: 15}
  - {id: 2/70, side: NKPA, hex: 0603, cf: 5, pr: 2, ma: 8}
  - {id: 1/70, side: NKPA, hex: 0603, cf: 4, pr: 3, ma: 8}
script:
  - say: The Marines face <from cf=14> against <from cf=9>, only <from cf=1:1>. So they **bombard** first. The two artillery battalions make <from cf=6> factors, but it takes **10**.
    play: [{do: bombard, units: [1/11, 2/11], hexes: [0603]}]
    refused: true
  - say: "Ships fire like any other gun (11.8A), and Jamaica makes it <from cf=14>. Roll a die for **each** unit in the hex: more than its PR, the middle number, shocks it (11.5)."
    question: {ask: bombard, target: 0603, support: [1/11, 2/11, Jamaica], expect: {factors: 14, drm: 0, shock: {1/70: 1/2, 2/70: 2/3}}}
  - predict: Both dice come up 3. 1/70 has PR <from pr=3>, and 2/70 has PR <from pr=2>. Who is shocked?
    hexes: [0603]
    options:
      - {text: Both, because: A roll equal to the PR does nothing.}
      - {text: Only 2/70, right: true}
    say: 2/70 gets a **shock marker**. A bombardment never costs a step or forces a retreat (11.4E).
    play: [{do: bombard, units: [1/11, 2/11, Jamaica], hexes: [0603]}, {roll: 3}, {roll: 3}]
  - predict: Shock halves a unit's CF and movement, and takes 1 off its PR. The defence was <from cf=4> + <from cf=5>. What is it now?
    units: [2/70]
    options:
      - {text: "<from cf=4>", because: Only the shocked unit is halved.}
      - {text: "<from cf=6>", right: true}
      - {text: "<from cf=7>", because: "Half of <from cf=5> is <from cf=2>: drop the remainder."}
    say: <from cf=14> against <from cf=6> is <from cf=2:1> (11.7A). Being bombarded does not use up the hex's one ordinary attack (11.4G).
    question: {ask: attack, attackers: [1/5, 2/5], targets: [0603], expect: {defence: 6, column: "2:1"}}
  - predict: Kenya's <from cf=8> factors are too few alone. May 1/11 join it in a second bombardment?
    units: [Kenya, 1/11]
    options:
      - {text: "Yes", because: "The hex may be bombarded again, but not by that gun."}
      - {text: "No", right: true}
    say: Each gun and ship fires **once a game turn**, whether to bombard, support an attack or support a defence (11.4J).
    play: [{do: bombard, units: [Kenya, 1/11], hexes: [0603]}]
    refused: true
