format: 1
game: korea95
title: Guns need company
free: true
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
  - {id: 1 Art, side: South, type: artillery, size: brigade, hex: 0304, cf: 4, ma: 12, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0203, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: I Corps, side: North, type: corps, hex: 0406, cf: 8, ma: 12, origin: stand-in}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0306, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
script:
  - predict: 1 Art has a value of (<from cf=4>), and is caught alone. With what does it defend?
    options:
      - {text: <from cf=1>, right: true}
      - text: <from cf=2>
        because: It is not halved. Its value is replaced.
      - text: <from cf=4>
        because: The brackets mean that it cannot use that value alone.
    say: Artillery alone, or with only other artillery, defends with **1** (14.1).
    question: {ask: attack, attackers: [1 Inf, 2 Inf], targets: [0304], expect: {defence: 1}}
  - say: "Stacked with other troops, it adds its **full** value: <from cf=11> + <from cf=4>."
    play: [{do: move, units: [1 ROK], hexes: [0204, 0304]}]
    question: {ask: attack, attackers: [1 Inf, 2 Inf], targets: [0304], expect: {defence: 15}}
  - say: From the next hex it gives the same <from cf=4> as support, and can do so in **any number** of battles in a phase.
    play: [{do: move, units: [1 Art], hexes: [0204]}]
    question: {ask: attack, attackers: [1 Inf, 2 Inf], targets: [0304], defence-support: [1 Art], expect: {defence: 15}}
  - say: A North **corps** is artillery with a holding box (14.2). With nothing in the box, this (<from cf=8>) defends with 1 too.
    question: {ask: attack, attackers: [2 ROK], targets: [0406], expect: {defence: 1}}
