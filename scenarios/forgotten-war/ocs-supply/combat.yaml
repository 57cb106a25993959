format: 1
game: forgotten-war
title: The price of a battle
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.01], low-hills: [C03.04, C06.01, C05.04]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: Red Dump, side: Communist, nation: nk, hex: C01.02, type: supply, sp: 2}
  - {id: NK 9, side: Communist, nation: nk, hex: C03.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: 107Tk, side: Communist, nation: nk, hex: C03.03, type: tank, size: battalion, strength: 6, ar: 4, ma: 6}
  - {id: 19/24, side: UN, nation: us, hex: C04.02, strength: 5, ar: 2, ma: 3}
  - {id: 21/24, side: UN, nation: us, hex: C04.02, strength: 5, ar: 2, ma: 3}
  - {id: 34/24, side: UN, nation: us, hex: C05.03, strength: 5, ar: 2, ma: 3}
  - {id: UN Dump, side: UN, nation: us, hex: C07.02, type: supply, sp: 1}
script:
  - predict: The attacker pays **1T for each step**. The 9th has three steps, and the tanks one. What do they pay?
    units: [NK 9, 107Tk]
    options:
      - {text: 2T, because: "It goes by steps, not by counters."}
      - {text: 3½T, because: "It goes by steps, not by RE. A battalion is a whole step."}
      - {text: 4T, right: true}
    say: A whole SP, for one attack. The Communist side gets only about 2½ SP a turn in the summer of 1950.
    question: {ask: combat-supply, units: [NK 9, 107Tk], expect: {supplied: true, tokens: 4}}
  - say: The defender pays **2T**, however big the stack.
    units: [19/24, 21/24]
    question: {ask: combat-supply, units: [19/24, 21/24], defending: true, expect: {tokens: 2}}
  - say: A defence of 1 RE or less pays only **1T**.
    units: [34/24]
    question: {ask: combat-supply, units: [34/24], defending: true, expect: {tokens: 1}}
  - say: The defender may keep its tokens, and fight at **half strength** (OCS 9.5). Here <from strength=10> becomes <from strength=5>. The attacker has no such choice.
    question: {ask: attack, attackers: [NK 9, 107Tk], targets: [C04.02], defence-supply: false, expect: {defence: 5}}
