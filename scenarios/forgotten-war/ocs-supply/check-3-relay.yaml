format: 1
game: forgotten-war
title: Two hoses
prompt: Each HQ throws 6 MP, and the track costs <chart terrain track truck=1> a hex. Can the 27th get supply from the dump?
map:
  corners: [C01.01, C15.03]
  ground: rough
  routes: {track: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02, C10.02, C11.02, C12.02, C13.02, C14.02, C15.02]]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 2}
  - {id: I Corps, side: UN, nation: us, hex: C04.02, type: hq, size: corps, throw: 6}
  - {id: IX Corps, side: UN, nation: us, hex: C10.02, type: hq, size: corps, throw: 6}
  - {id: 27/25, side: UN, nation: us, hex: C14.02, strength: 6, ar: 4, ma: 3}
questions:
  - {ask: draw, unit: 27/25, expect: {reaches: false}}
exercise:
  key: reaches
  rules: [OCS 12.3]
  explain: IX Corps is too far off to draw for itself, and I Corps cannot throw as far as the 27th.
  hints:
    - An HQ throws only what it can draw for itself, within 5 MP.
  wrong:
    - {answer: true, because: One HQ cannot throw to another for it to throw again (OCS 12.3b).}
