format: 1
game: forgotten-war
title: One battle, start to finish
side: Communist
phase: combat
segment: combat
phases: 1
map:
  corners: [C01.01, C06.04]
  terrain: {hills: [C01.04, C02.04, C06.04], low-hills: [C06.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02]]}
units:
  - {id: Red Dump, side: Communist, nation: nk, hex: C01.02, type: supply, sp: 1}
  - {id: 5/4, side: Communist, nation: nk, hex: C03.02, strength: 5, ar: 4, ma: 3}
  - {id: NK 886, side: Communist, nation: nk, hex: C03.03, strength: 3, ar: 2, ma: 3}
  - {id: 34/24, side: UN, nation: us, hex: C04.02, strength: 5, ar: 2, ma: 3}
  - {id: UN Dump, side: UN, nation: us, hex: C06.02, type: supply, sp: 1}
script:
  - say: The attacker names its units and pays 2T. The defender pays 1T.
    play: [{do: attack, units: [5/4, NK 886], hexes: [C04.02]}, default]
  - say: Each side names a **lead unit**, which gives its action rating and takes the first loss (OCS 9.6). <from ar=4> against <from ar=2> is **+<from ar=2>**. The odds are <from strength=8> to <from strength=5>, which rounds to <from strength=2:1>.
    play: [{do: lead, units: [5/4]}]
  - predict: The attacker needs 10 or more on two dice for surprise. It throws an 8. Is that enough?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: The difference in action ratings is added to this roll too.}
    say: 8 and <from ar=2> make <from ar=10> (OCS 9.8). A total of 5 or less would have been surprise for the **defender**.
    play: [{roll: 8}]
  - say: One die says how many columns. Three to the right turns <from strength=2:1> into <from combat-odds=5:1>.
    play: [{roll: 3}]
  - say: Now two dice on the table, with the same +<from ar=2> (OCS 9.9). A <roll=7> reads row <roll+2=9>. So the better troops have been paid twice.
    play: [{roll: 7}]
