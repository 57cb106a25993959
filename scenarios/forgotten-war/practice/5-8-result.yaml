format: 1
game: forgotten-war
title: Different prizes
prompt: "Enter the Dragon! (5.8) ends. The Communists hold Hungnam, and the UN holds P'yongyang and Wonsan. Who wins? (The map is a sketch.)"
scenario: 5.8
date: 1950-12-22
rolls: false
map:
  corners: [B01.01, B07.05]
  terrain: {low-hills: [B01.05-B07.05, B03.03, B04.03]}
  places: {pyongyang: [B02.04], wonsan: [B04.04], hungnam: [B06.04], minor-city: [B02.04, B04.04, B06.04]}
  labels: {B02.04: P'yongyang, B04.04: Wonsan, B06.04: Hungnam}
units:
  - {id: ROK 1, side: UN, nation: rok, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: ROK 2, side: UN, nation: rok, hex: B04.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: NK 3, side: Communist, nation: nk, hex: B06.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: victory, expect: {winner: UN}}
exercise:
  key: winner
  rules: [5.8]
  hints:
    - Each side needs P'yongyang and one port.
  wrong:
    - {answer: draw, because: The UN needs P'yongyang and Wonsan. Only the Communists need Hungnam (5.8).}
