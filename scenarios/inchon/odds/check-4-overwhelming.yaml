format: 1
game: inchon
title: Overwhelming force
prompt: All three battalions attack the guards in the town. Which column do they use?
map:
  corners: [0101, 0805]
  terrain: {urban: [0503, 0603], hill: [0301, 0401, 0403]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/1, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/32, side: UN, hex: 0404, cf: 5, pr: 4, ma: 10}
  - {id: 1/187, side: UN, hex: 0504, cf: 4, pr: 4, ma: 10, type: airborne-infantry}
  - {id: guards, side: NKPA, hex: 0503, cf: 2, pr: 2, ma: 8, type: security, steps: 1}
questions:
  - {ask: attack, attackers: [1/1, 1/32, 1/187], targets: [0503], expect: {odds: "8:1", column: "6:1"}}
exercise:
  key: column
  rules: [10.5, 10.19]
  explain: <from cf=16> against <from cf=2> is <from cf=8:1>, and two columns left of that is <from cf=6:1>. The hill under an attacker counts for nothing.
  hints: ["Start from the true odds, even if the table has no such column."]
  wrong:
    - {answer: "5:1", because: "You cut the odds to <from cf=7:1> first. We shift first, and cap only the final odds (10.5H)."}
    - {answer: "7:1", because: "A town is worth two columns (10.19.2)."}
