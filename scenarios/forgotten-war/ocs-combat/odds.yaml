format: 1
game: forgotten-war
title: Finding the column
map:
  corners: [C01.01, C06.05]
  terrain: {hills: [C04.04, C05.04, C05.05], low-hills: [C06.05, C01.05]}
  hexsides: {minor-river: [C02.01/C03.01, C02.02/C03.02, C02.01/C03.02]}
units:
  - {id: Dump, side: Communist, nation: nk, hex: C01.04, type: supply, sp: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C03.03, strength: 5, ar: 3, ma: 3}
  - {id: 107Tk, side: Communist, nation: nk, hex: C03.04, type: tank, size: battalion, strength: 6, ar: 4, ma: 6}
  - {id: NK 9, side: Communist, nation: nk, hex: C02.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: 19/24, side: UN, nation: us, hex: C04.03, strength: 5, ar: 2, ma: 3}
  - {id: 21/24, side: UN, nation: us, hex: C04.04, strength: 5, ar: 2, ma: 3}
  - {id: 70Tk, side: UN, nation: us, hex: C02.03, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
  - {id: 34/24, side: UN, nation: us, hex: C03.02, strength: 5, ar: 2, ma: 3}
script:
  - say: Divide the larger strength by the smaller, and **round to the nearest**, halves up (OCS 9.7). <from strength terrain-combat=5> against <from strength terrain-combat=5> is <from strength terrain-combat=1:1>.
    question: {ask: attack, attackers: [NK 766], targets: [C04.03], expect: {odds: "1:1"}}
  - say: The defender's terrain multiplies each attacker by its **class**. Tanks are Armor, and double in the open. <from strength terrain-combat=5> and <from strength terrain-combat=12> make <from strength terrain-combat=17> against <from strength terrain-combat=5>, which is <from strength terrain-combat=3:1> (OCS 9.4).
    question: {ask: attack, attackers: [NK 766, 107Tk], targets: [C04.03], expect: {attack: 17, column: "3:1", line: open}}
  - say: In hills the tanks count only their <from strength terrain-combat=6>. Hills also use the table's **Close** line, where the same odds lie one or more columns to the left (OCS 9.3).
    question: {ask: attack, attackers: [107Tk], targets: [C04.04], expect: {attack: 6, column: "1:1", line: close}}
  - predict: Now they attack American tanks, in the open. Do they still double?
    options:
      - {text: "Yes, <from strength terrain-combat=12>", because: Not against something that can kill tanks.}
      - {text: "Not quite: <from strength terrain-combat=9>", right: true}
      - {text: "No, <from strength terrain-combat=6>", because: They keep half of the bonus.}
    say: Against **anti-tank** as good as your own, ×<from terrain-combat=2> drops to ×<from terrain-combat=1½> (OCS 9.4e). Tanks, anti-tank and anti-aircraft guns and hedgehogs all count. The defending tanks are not doubled.
    question: {ask: attack, attackers: [107Tk], targets: [C02.03], expect: {attack: 9, defence: 6}}
  - say: For each attacking stack the defender picks the hex's terrain **or** the hexside, never both (OCS 9.4b). This river halves the division.
    question: {ask: attack, attackers: [NK 9], targets: [C03.02], expect: {attack: 6}}
