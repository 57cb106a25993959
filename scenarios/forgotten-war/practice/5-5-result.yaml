format: 1
game: forgotten-war
title: Street by street
prompt: "MacArthur's Triumph (5.5) ends. The UN holds Inchon and all of Seoul. Who wins? (The map is a sketch.)"
scenario: 5.5
date: 1950-09-26
rolls: false
map:
  corners: [B01.01, B07.05]
  terrain: {low-hills: [B01.05-B07.05, B03.03, B04.03]}
  places: {inchon: [B02.04], seoul: [B05.02, B06.02], minor-city: [B02.04, B05.02, B06.02]}
  labels: {B02.04: Inchon, B05.02: Seoul}
units:
  - {id: ROK 1, side: UN, nation: rok, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: ROK 2, side: UN, nation: rok, hex: B05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: ROK 3, side: UN, nation: rok, hex: B06.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: victory, expect: {winner: UN}}
exercise:
  key: winner
  rules: [5.5]
  hints:
    - A short scenario is won by towns.
  wrong:
    - {answer: draw, because: Seoul and Inchon are all that the UN needs. No line matters here (5.5).}
