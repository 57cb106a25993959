format: 1
game: forgotten-war
title: A foot in the door
prompt: "Operation Ripper (5.12) ends. The Communists hold Chunchon, and just one hex of Seoul. Who wins? (The map is a sketch.)"
scenario: 5.12
date: 1951-03-29
rolls: false
map:
  corners: [B01.01, B07.05]
  terrain: {low-hills: [B01.05-B07.05, B03.03, B04.03]}
  places: {seoul: [B05.02, B06.02], chunchon: [B02.04], minor-city: [B05.02, B06.02, B02.04]}
  labels: {B05.02: Seoul, B02.04: Chunchon}
units:
  - {id: ROK 1, side: UN, nation: rok, hex: B05.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: NK 2, side: Communist, nation: nk, hex: B06.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: NK 3, side: Communist, nation: nk, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: victory, expect: {winner: Communist}}
exercise:
  key: winner
  rules: [5.12]
  hints:
    - "How much of Seoul does each side need?"
  wrong:
    - {answer: draw, because: "With Chunchon, any one hex of Seoul is enough for them (5.12)."}
