format: 1
game: forgotten-war
title: Two of three
prompt: "On the Naktong (5.3) ends. The Communists hold Taegu and Masan, and the UN holds P'ohang-dong. Who wins? (The map is a sketch.)"
scenario: 5.3
date: 1950-08-29
rolls: false
map:
  corners: [B01.01, B07.05]
  terrain: {low-hills: [B01.05-B07.05, B03.03, B04.03]}
  places: {taegu: [B02.04], masan: [B04.04], pohang: [B06.04], minor-city: [B02.04, B04.04, B06.04]}
  labels: {B02.04: Taegu, B04.04: Masan, B06.04: P'ohang-dong}
units:
  - {id: NK 1, side: Communist, nation: nk, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: NK 2, side: Communist, nation: nk, hex: B04.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: ROK 3, side: UN, nation: rok, hex: B06.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: victory, expect: {winner: Communist}}
exercise:
  key: winner
  rules: [5.3]
  hints:
    - One side needs fewer towns than the other.
  wrong:
    - {answer: draw, because: Only the UN needs P'ohang-dong. Taegu and Masan are enough for the Communists (5.3).}
