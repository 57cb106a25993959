format: 1
game: forgotten-war
title: Seoul is not enough
prompt: "Invasion of South Korea (5.2) ends. The Communists hold Seoul, and the UN holds Taejon and Taegu. Who wins? (The map is a sketch.)"
scenario: 5.2
date: 1950-09-29
rolls: false
map:
  corners: [B01.01, B07.05]
  terrain: {low-hills: [B01.05-B07.05, B03.03, B04.03]}
  places: {seoul: [B05.02, B06.02], taejon: [B02.04], taegu: [B04.04], minor-city: [B05.02, B06.02, B02.04, B04.04]}
  labels: {B05.02: Seoul, B02.04: Taejon, B04.04: Taegu}
units:
  - {id: NK 1, side: Communist, nation: nk, hex: B05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: NK 2, side: Communist, nation: nk, hex: B06.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: ROK 3, side: UN, nation: rok, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: ROK 4, side: UN, nation: rok, hex: B04.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: victory, expect: {winner: draw}}
exercise:
  key: winner
  rules: [5.2]
  hints:
    - "The Communists need two cities, and the UN three."
  wrong:
    - {answer: Communist, because: They need Taejon as well as Seoul (5.2).}
    - {answer: UN, because: It needs Seoul too (5.2).}
