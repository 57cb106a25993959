format: 1
game: forgotten-war
title: The way to the sea
prompt: "Chosin Reservoir (5.7) ends. The Marines have given up the reservoir, but the UN holds Hamhung and Hungnam. Who wins? (The map is a sketch.)"
scenario: 5.7
date: 1950-12-15
rolls: false
map:
  corners: [B01.01, B07.05]
  terrain: {low-hills: [B01.05-B07.05, B03.03, B04.03]}
  places: {hamhung: [B02.04], hungnam: [B04.04], minor-city: [B02.04, B04.04]}
  labels: {B02.04: Hamhung, B04.04: Hungnam}
units:
  - {id: ROK 1, side: UN, nation: rok, hex: B02.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: ROK 2, side: UN, nation: rok, hex: B04.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: victory, expect: {winner: UN}}
exercise:
  key: winner
  rules: [5.7]
  hints:
    - "What does an evacuation need?"
  wrong:
    - {answer: Communist, because: The reservoir counts for nothing. Both towns decide it (5.7).}
