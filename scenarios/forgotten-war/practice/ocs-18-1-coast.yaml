format: 1
game: forgotten-war
title: Deep water
prompt: "May the Missouri sail into the empty coastal hex C04.02?"
map:
  corners: [C01.01, C07.04]
  terrain: {sea: [C01.01-C03.04], hills: [C07.04, C06.04]}
units:
  - {id: Missouri, side: UN, nation: usn, hex: C03.02, type: sag, strength: 20, range: 4}
questions:
  - {ask: move, unit: Missouri, path: [C04.02], expect: {legal: false}}
exercise:
  key: legal
  rules: [OCS 18.1]
  hints:
    - Only one kind of ship touches the shore.
  wrong:
    - {answer: true, because: Ships other than landing craft keep to all-sea hexes (OCS 18.1c).}
