format: 1
game: korea95
title: Militia in an exchange
side: North
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], south-city: [0304]}
units:
  - {id: 1 Arm, side: South, type: armor, size: brigade, hex: 0304, cf: 4, ma: 16, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0303, cf: 3, ma: 6, origin: stand-in}
script:
  - say: "With a unit in the town, the militia adds to it: <from cf=4> + 1."
    question: {ask: attack, attackers: [1 Inf, 2 Inf], targets: [0304], expect: {defence: 5}}
  - predict: >-
      The two divisions get an EX. The defenders are the smaller side and are eliminated. How much must the North lose?
    options:
      - text: At least <from cf=4>
        because: Militia counts in the value of an exchange.
      - {text: At least <from cf=5>, right: true}
    say: Militia **counts** in an EX or an AX (13.2). In an EX it goes when all the units in its hex go.
    question: {ask: losses, attackers: [1 Inf, 2 Inf], target: 0304, result: EX, expect: {attacker: 5}}
  - say: >-
      Had the commandos attacked alone, the South would owe <from cf=3>. Militia **cannot be given up** to pay any of that, so the
      tanks must go, and with the last unit goes the militia.
    question: {ask: losses, attackers: [1 Cdo], target: 0304, result: EX, expect: {defender: 3}}
