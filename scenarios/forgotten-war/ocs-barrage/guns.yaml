format: 1
game: forgotten-war
title: Softening up
side: UN
phase: combat
phases: 1
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], mountain: [C03.03, C03.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 2}
  - {id: Art/24, side: UN, nation: us, hex: C02.02, type: artillery, strength: 20, ar: 1, ma: 3, range: 3}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C04.02, strength: 8, ar: 5, ma: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
script:
  - say: The Marines face <from strength=12> with their <from strength=8>. Three hexes back are guns with a **barrage** strength of <from strength=20>. Range is counted in hexes, over any terrain (OCS 10.1).
    show: [ranges]
    units: [Art/24]
  - say: <from strength=20> is the 17–24 column, which costs **3T**. Internal stocks cannot pay. The Marines, next to the target, are the **spotter** (OCS 10.0b).
    show: []
    play: [{do: barrage, units: [Art/24], hexes: [C05.02]}]
  - say: Two dice show 7. Every combat unit in the hex is **disorganized**.
    play: [{roll: 7}]
  - predict: The attack would have been <from strength=8> to <from strength=12>, at +<from ar=2>. What is it now?
    options:
      - {text: <from strength=28> to <from strength=12>, because: Guns never add their strength to an attack.}
      - {text: "<from strength=8> to <from strength=6>, at +<from ar=3>", right: true}
    say: That was worth 3T. In a phase each gun fires once, and each hex is barraged once, so put together all that you mean to fire (OCS 10.0).
    question: {ask: attack, attackers: [5/1Mar], targets: [C05.02], expect: {defence: 6, drm: 3}}
