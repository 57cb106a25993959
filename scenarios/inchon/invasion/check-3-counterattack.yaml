format: 1
game: inchon
title: The counterattack
like: inchon/invasion/morning
prompt: It is the NKPA Combat Phase of turn 1. 1/226 (PR <counter 1/226 pr=2>) attacks 3/5 (PR <counter 3/5 pr=5>) over the causeway. What is the die modifier?
phase: invasion-combat
units:
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1510, cf: 7, pr: 5, ma: 10}
  - {id: 1/226, side: NKPA, type: marine, hex: 1610, cf: 2, back-cf: 4, pr: 2, ma: 8, reduced: true}
  - {id: Mansfield, side: UN, type: dd, hex: 1508, cf: 4, range: 9}
  - {id: LSMR401, side: UN, type: lsmr, hex: 1612, cf: 6, range: 3}
questions:
  - {ask: attack, attackers: [1/226], targets: [1510], expect: {drm: 0}}
exercise:
  key: drm
  rules: [14.4]
  explain: This is the one phase of the game in which the Marines' quality does not help them.
  hints: [What does 14.4 leave out of this phase?]
  wrong:
    - {answer: 3, because: "On any other turn, yes. In this phase no PR is used (14.4)."}
