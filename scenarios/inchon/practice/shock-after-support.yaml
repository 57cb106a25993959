format: 1
game: inchon
title: After the battle
prompt: 1/5 attacks with <from cf=3> factors of artillery and 9 air points. The defender survives and retreats. What follows?
phase: combat
map: {corners: [0101, 0705]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/11, side: UN, type: artillery, hex: 0103, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5], targets: [0503], support: [1/11], air: 9, expect: {attack: 19}}
exercise:
  rules: [11.6]
  options:
    - {text: It checks for shock where it now stands, right: true}
    - text: "Nothing, since only a bombardment shocks"
      because: Heavy support forces a check too (11.6).
    - text: "Nothing, since it has left the hex"
      because: The check follows the defenders (11.6).
    - text: "Nothing, since the air points do not count"
      because: Guns, ships and aircraft are added together (11.6).
  hints:
    - Add up all the support.
