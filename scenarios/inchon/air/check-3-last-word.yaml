format: 1
game: inchon
title: The last word
prompt: Two Marine battalions, <from cf=14> in all, attack 1/22 in the open. What is the fewest air points that make **sure** of <from cf=3:1>, whatever red does?
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0105]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 18 Arty, side: NKPA, type: artillery, hex: 0703, cf: 3, pr: 2, ma: 8, range: 4}
questions:
  - {ask: attack, attackers: [1/5, 2/5], targets: [0503], air: 7, defence-support: [18 Arty], expect: {odds: "3:1"}}
exercise:
  rules: [12.2, 11.2]
  options:
    - {text: "None", because: "<from cf=14> against <from cf=4> is <from cf=3:1>, but red then adds its gun and makes it <from cf=2:1>."}
    - {text: "<from cf=3>", because: "Matching the gun is not enough. At 3:1, each defending factor takes three of yours."}
    - {text: "<from cf=7>", right: true}
    - {text: "<from cf=10>", because: "That works, and forces a shock check too, but fewer would reach <from cf=3:1>."}
  explain: Red can reach <from cf=4> + <from cf=3> = <from cf=7>, so you need <from cf=21>. You must commit before you know whether it will (11.2C).
  hints: ["The defender names its support after you do. What is the most that it can total?"]
