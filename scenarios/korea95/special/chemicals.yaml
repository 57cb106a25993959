format: 1
game: korea95
title: Chemicals
prompt: >-
  820 Corps has one chemical attack, and there are two battles to fight. Use it in one, then see what is on offer in the
  other.
turn: 3
side: North
phase: combat
phases: 1
air-points: 2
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
  - {id: 820 Corps, side: North, type: armored-corps, hex: 0504, cf: 8, ma: 16, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 3 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 4 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0303, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: A/2, side: South, type: helicopter, size: brigade, hex: 0303, cf: 8, ma: 16, service: us-army, formation: 2, origin: stand-in}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0305, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
script:
  - say: "Two divisions attack 2 ROK, with 820 Corps in support behind them: <from cf=18> against <from cf=11>."
    question: {ask: attack, attackers: [3 Inf, 4 Inf], targets: [0305], support: [820 Corps], expect: {odds: "1:1"}}
  - say: >-
      An **armored or mechanized** corps may add a **chemical attack**, if it takes part or is next to units that do
      (14.4). The defenders are halved, and <from cf=1:1> becomes <from cf=3:1>.
    question: {ask: attack, attackers: [3 Inf, 4 Inf], targets: [0305], support: [820 Corps], chemical: 820 Corps, expect: {defence: 11/2, odds: "3:1"}}
  - predict: >-
      Suppose that it gasses 0303 instead. 1 ROK is worth <from cf=11>, the helicopter <from cf=8>, and two air points help. What is the
      defence?
    options:
      - text: <from cf=10½>
        because: Air points and helicopters are not halved.
      - text: <from cf=11½>
        because: The helicopter is not halved either.
      - {text: <from cf=15½>, right: true}
    say: >-
      Chemicals spare air, naval and artillery support, and helicopters (we follow 7.312 over 14.4): <from cf=5½> + <from cf=8> + 2. Each
      corps has **one a turn**, cannot save it, and cannot use it in defence.
    question: {ask: attack, attackers: [1 Inf, 2 Inf], targets: [0303], support: [820 Corps], chemical: 820 Corps, defence-air: 2, expect: {defence: 31/2}}
