format: 1
game: forgotten-war
title: Round the south
prompt: "The Missouri keeps to all-sea hexes. May it sail east along the bottom row, from C30.01 to C33.01?"
map: {from: forgotten-war, corners: [C28.01, C36.05]}
units:
  - {id: Missouri, side: UN, nation: usn, hex: C30.01, type: sag, strength: 20, range: 4}
questions:
  - {ask: move, unit: Missouri, path: [C31.01, C32.01, C33.01], expect: {legal: true}}
exercise:
  key: legal
  rules: [1.1h]
  hints:
    - "How would a fleet get from one coast to the other?"
  wrong:
    - {answer: false, because: "C17.01 to C39.01 are a Transit Lane, and count as all sea (1.1h)."}
