format: 1
game: forgotten-war
title: Blood or ground
side: Communist
phase: combat
segment: combat
phases: 1
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: Red Dump, side: Communist, nation: nk, hex: C01.02, type: supply, sp: 1}
  - {id: NK 1, side: Communist, nation: nk, hex: C03.02, size: division, steps: 4, strength: 16, ar: 3, ma: 3}
  - {id: ROK 3, side: UN, nation: rok, hex: C04.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: UN Dump, side: UN, nation: us, hex: C07.02, type: supply, sp: 1}
script:
  - say: The 1st Division attacks the South Korean 3rd, at <from strength=16> to <from strength=12>. Most results leave both sides a choice of how to pay.
    units: [NK 1, ROK 3]
  - say: "At <from strength=1:1>, with no surprise, the dice show <roll2=11>: **<result=Ao1 DL1o1>**. The attacker has one **option**. The defender loses one step, and has one option too (OCS 9.10)."
    play: [{do: attack, units: [NK 1], hexes: [C04.02]}, default, {roll: 7}, {roll: 11}]
  - predict: An option is a step lost or a hex retreated. Why would the attacker ever choose the step?
    options:
      - {text: Attackers may not retreat, because: "They may, but it lets the defender off."}
      - {text: To make the defender take its own option, right: true}
    say: If the attacker retreats, the defender may **ignore** its options (OCS 9.10c). So the 1st presses on, and pays a step. The defender's L1 follows.
    play: [stand]
  - say: Now the 3rd must lose a second step, or give ground. It goes back one hex.
    play: [retreat-1, {do: retreat, units: [ROK 3], hexes: [C05.02]}]
  - say: Attackers that did not retreat may **advance** into the emptied hex, and no farther (OCS 9.12g).
    play: [{do: advance, units: [NK 1]}]
  - say: "That step was dear. A division **attacks at half** after its first loss: <from strength=8>, not <from strength=16>. It defends in full until half its steps are gone (OCS 9.11d)."
    question: {ask: unit, unit: NK 1, expect: {attack: 8, defence: 16}}
