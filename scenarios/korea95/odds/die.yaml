format: 1
game: korea95
title: Three targets
keeps: [odds]
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014], south-city: [4215]}
  terrain: {broken: [4215], mountain: [4315, 4316]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4313, cf: 2, ma: 16}
  - {id: 2 Tk, side: North, type: armor, size: brigade, hex: 4415, cf: 2, ma: 16}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6}
  - {id: 6 Bde, side: South, type: infantry, size: brigade, hex: 4215, cf: 4, ma: 6}
  - {id: 31R, side: South, type: semi-motorized, hex: 4315, cf: 8, ma: 12, reserve: true}
script:
  - say: In the **open**, <from cf=10> against <from cf=4> is <from cf=2:1>, and that is column <from cf odds=D>.
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4214], expect: {odds: 2:1, drm: 0}}
  - say: 6 Bde stands in a city on broken ground. It has the militia with it, so it is <from cf=10> against <from cf=5>. On the **broken** line, <from cf=2:1> is only column <from cf odds=C>. The **city** also takes 1 off the roll (7.32).
    question: {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4215], expect: {defence: 5, odds: 2:1, drm: -1}}
  - predict: Our **mountain** line starts at <chart odds mountain column A=1:1>. What if 4 Inf attacks 31R alone, at <from cf=1:2>?
    options:
      - {text: Use the first column, because: "That works only at the other end, for odds too high for the line."}
      - {text: The attack is not allowed, right: true}
    say: Odds short of the line's left end cancel the attack. Odds past its right end use the last column (7.2).
    question: {ask: attack, attackers: [4 Inf], targets: [4315], expect: {legal: false}}
  - predict: Can 2 Tk help both divisions attack the mountain?
    options:
      - {text: "Yes, it is adjacent", because: It must also be able to move across that hexside.}
      - {text: "No", right: true}
    say: A unit cannot attack where it could not move, so armor attacks mountains only along a road. And nobody attacks over a long bridge (7.1).
    question: {ask: attack, attackers: [4 Inf, 5 Inf, 2 Tk], targets: [4315], expect: {legal: false, cites: 7.1}}
  - say: With several stacks, the attacker picks the **top unit** of one, which must itself attack. A chart compares it with the defender's top unit (7.33). On ours, armor against infantry is +<chart unit-types open-armor infantry=2> in the open, and −<from unit-types=1> anywhere else.
    question: {ask: attack, attackers: [4 Inf, 5 Inf, 1 Tk], targets: [4214], lead: 1 Tk, expect: {odds: 3:1, drm: 2}}
  - say: A 6 becomes an <from unit-types=8>, the table's last row. A modified roll never counts as more than 8 or less than −1.
    question: {ask: attack, attackers: [4 Inf, 5 Inf, 1 Tk], targets: [4214], lead: 1 Tk, roll: 6, expect: {result: DE}}
