format: 1
game: inchon
title: After the barrage
prompt: "Both red units are shocked: a battalion of CF <from cf=5> and tanks of CF <from cf=4>. Two Marine battalions of CF <from cf=7> attack. Which column do they use?"
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0105]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8, shocked: true}
  - {id: 1/42, side: NKPA, type: armor, size: company, hex: 0503, cf: 4, pr: 3, ma: 12, shocked: true}
questions:
  - {ask: attack, attackers: [1/5, 2/5], targets: [0503], expect: {defence: 4, column: "3:1"}}
exercise:
  key: column
  rules: [11.7]
  explain: <from cf=9> halves to <from cf=4>, and <from cf=14> against <from cf=4> is <from cf=3:1>. Unshocked, the same stack would have held you to <from cf=1:2>.
  hints: ["Halve the defence. Then ask what else shock takes from tanks."]
  wrong:
    - {answer: "2:1", because: "Shocked tanks give no combined arms shift (11.7C)."}
    - {answer: "1:2", because: "Shock halves the defenders' CF, and cancels their combined arms (11.7)."}
