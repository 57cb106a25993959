format: 1
game: korea95
title: One point at the right place
prompt: Give the defender one, two and three air points. Which of them change the chances?
turn: 3
air-roll: 2
air-points: 10
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0304, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 3 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 4 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 6 Tk, side: North, type: armor, size: brigade, hex: 0305, cf: 2, ma: 16}
  - {id: A/2, side: South, type: helicopter, size: brigade, hex: 0206, cf: 8, ma: 16, service: us-army, formation: 2, origin: stand-in}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 0205, cf: 6, ma: 13, origin: stand-in}
questions:
  - {ask: attack, attackers: [1 Inf, 2 Inf, 3 Inf, 4 Inf, 6 Tk], targets: [0304]}
script:
  - say: "The North attacks 1 ROK with <from cf=22> against <from cf=11>: exactly <from cf=2:1>."
    question: {ask: attack, attackers: [1 Inf, 2 Inf, 3 Inf, 4 Inf, 6 Tk], targets: [0304], expect: {odds: "2:1"}}
  - predict: The defender commits support last. How many air points bring this down to <from cf=1:1>?
    options:
      - {text: One, right: true}
      - text: Three
        because: Odds round down, so <from cf=22> against <from cf=12> is already short of <from cf=2:1>.
      - text: Eleven
        because: Odds round down, so <from cf=22> against <from cf=12> is already short of <from cf=2:1>.
    say: >-
      Each point of **close air support** adds 1 to the strength (8.22). It is never halved, and never taken as a loss.
    question: {ask: attack, attackers: [1 Inf, 2 Inf, 3 Inf, 4 Inf, 6 Tk], targets: [0304], defence-air: 1, expect: {defence: 12, odds: "1:1"}}
  - say: Ten points are on hand, but one combat takes at most **3**. Scenarios 2, 4 and 5 allow 4 after turn 1 (8.21).
    question: {ask: attack, attackers: [1 Inf, 2 Inf, 3 Inf, 4 Inf, 6 Tk], targets: [0304], defence-air: 4, expect: {legal: false, cites: 8.21}}
  - say: >-
      This turn's air roll was a 2. On a 1 or 2, a **US Army** helicopter (A/2 or A/101) and an air point make a
      **joint air attack team**: +1 to the die in attack, −1 in defence (8.23). Here it adds to our chart's +<from unit-types=2> for
      unit types.
    question: {ask: attack, attackers: [A/2], targets: [0305], air: 1, expect: {drm: 3}}
  - say: The South Korean helicopter, 1 Avn, forms no team, and nor does the Marines'. Only the +<from unit-types=2> is left.
    question: {ask: attack, attackers: [1 Avn], targets: [0305], air: 1, expect: {drm: 2}}
