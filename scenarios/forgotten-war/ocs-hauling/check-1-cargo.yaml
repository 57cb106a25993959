format: 1
game: forgotten-war
title: Room on the train
prompt: A three-step infantry division, with <from ma move-ma=6> Leg MP on its Move side, and a tank battalion go by rail. How many SP of cargo are they?
map:
  corners: [C01.01, C05.03]
  routes: {rail: [[C01.02, C02.02, C03.02, C04.02, C05.02]]}
  places: {village: [C02.02]}
units:
  - {id: NK 9, side: Communist, nation: nk, hex: C02.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3, mode: move, move-ma: 6}
  - {id: 107Tk, side: Communist, nation: nk, hex: C02.02, type: tank, size: battalion, strength: 6, ar: 4, ma: 6, mode: move}
questions:
  - {ask: cargo, units: [NK 9, 107Tk], expect: {sp: 2}}
exercise:
  key: sp
  rules: [OCS 4.7]
  hints:
    - They are 3 RE and ½ RE. Which of them gets the discount?
  wrong:
    - {answer: 7/2, because: "The infantry walks, so it counts half (OCS 4.7b)."}
    - {answer: 7/4, because: The tanks get no discount (OCS 4.7b).}
