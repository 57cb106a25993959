format: 1
game: forgotten-war
title: A May Day present
prompt: "The Chinese Spring Offensive (5.13) ends. The Communists hold all of Seoul, and the UN holds Hoengsong. Who wins? (The map is a sketch.)"
scenario: 5.13
date: 1951-05-29
rolls: false
map:
  corners: [B01.01, B07.05]
  terrain: {low-hills: [B01.05-B07.05, B03.03, B04.03]}
  places: {seoul: [B05.02, B06.02], hoengsong: [B02.04], minor-city: [B05.02, B06.02, B02.04]}
  labels: {B05.02: Seoul, B02.04: Hoengsong}
units:
  - {id: NK 1, side: Communist, nation: nk, hex: B05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: NK 2, side: Communist, nation: nk, hex: B06.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: ROK 3, side: UN, nation: rok, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: victory, expect: {winner: draw}}
exercise:
  key: winner
  rules: [5.13]
  hints:
    - Both sides need the same two places.
  wrong:
    - {answer: Communist, because: A side needs both Seoul and Hoengsong (5.13).}
    - {answer: UN, because: A side needs both Seoul and Hoengsong (5.13).}
