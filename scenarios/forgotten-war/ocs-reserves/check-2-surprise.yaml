format: 1
game: forgotten-war
title: A hasty attack
prompt: This is an overrun, by action rating <from ar=3> against <from ar=3>. The surprise dice show 6. Which side gains surprise?
map:
  corners: [C01.01, C04.03]
units:
  - {id: NK 766, side: Communist, nation: nk, hex: C02.02, strength: 5, ar: 3, ma: 3}
  - {id: 7/6, side: UN, nation: rok, hex: C03.02, strength: 4, ar: 3, ma: 3}
questions:
  - {ask: attack, attackers: [NK 766], targets: [C03.02], overrun: true, surprise: 6, expect: {surprise: defender}}
exercise:
  key: surprise
  rules: [OCS 9.8]
  hints:
    - An overrun brings both numbers one closer to 7.
  wrong:
    - {answer: nobody, because: "That is so in a regular attack. In an overrun, 6 or less is the defender's (OCS 9.8)."}
