format: 1
game: korea95
title: Tanks on top
free: true
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4314, cf: 2, ma: 16}
  - {id: 31R, side: South, type: semi-motorized, hex: 4214, cf: 8, ma: 12, reserve: true}
script:
  - say: With 4 Inf on top, this is infantry attacking infantry in the open. Our chart gives <from unit-types=no modifier>.
    question: {ask: attack, attackers: [4 Inf, 1 Tk], targets: [4214], expect: {attack: 7, drm: 0}}
  - predict: The North puts the tanks on top. They are only <from cf=2> of its <from cf=7> points. Does anything change?
    options:
      - {text: "No, most of the stack is infantry", because: Nobody counts the stack. Only its top unit is looked at.}
      - {text: "Yes, the die roll", right: true}
    say: Now it is **armor** attacking infantry in the open, which our chart gives +<chart unit-types open-armor infantry=2> (7.33).
    play: [{do: top, units: [1 Tk]}]
    question: {ask: attack, attackers: [4 Inf, 1 Tk], targets: [4214], expect: {attack: 7, drm: 2}}
  - say: When one stack attacks, its top unit sets the type even if that unit **stays out** of the attack (5.4). A corps has no type, so one unit in its box is marked as the top.
    question: {ask: attack, attackers: [4 Inf], targets: [4214], expect: {attack: 5, drm: 2}}
