format: 1
game: forgotten-war
title: Who is surprised?
prompt: The Chinese, action rating <from ar=2>, attack a regiment of action rating <from ar=3> in a level 2 hedgehog. The surprise dice show 7. Which side gains surprise?
map:
  corners: [C01.01, C04.03]
  terrain: {hills: [C03.02, C04.02, C04.03]}
markers: {hedgehog-2: [C03.02]}
units:
  - {id: CCF 78, side: Communist, nation: china, hex: C02.02, size: division, steps: 3, strength: 10, ar: 2, ma: 3}
  - {id: 23/2, side: UN, nation: us, hex: C03.02, strength: 6, ar: 3, ma: 3}
questions:
  - {ask: attack, attackers: [CCF 78], targets: [C03.02], surprise: 7, expect: {surprise: defender}}
exercise:
  key: surprise
  rules: [OCS 9.8]
  hints:
    - Two things change the roll, by 1 each.
  wrong:
    - {answer: nobody, because: "7, less <from ar=1> for the ratings and 1 for the hedgehog, is <from ar=5> (OCS 9.8)."}
    - {answer: attacker, because: The attacker needs 10 or more (OCS 9.8).}
