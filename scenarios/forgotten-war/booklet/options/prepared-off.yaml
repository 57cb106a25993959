format: 1
game: forgotten-war
title: The first Americans
scenario: 5.1
date: 1950-07-01
side: UN
phase: reinforcement
phases: 1
rolls: false
map:
  corners: [B01.01, B08.08]
  terrain: {sea: [B01.01-B01.07, B07.01-B08.07, B02.01-B06.01], hills: [B05.04-B06.07, B01.08-B08.08]}
  hexsides:
    border: [B01.07/B01.08, B02.07/B02.08, B02.07/B01.08, B02.07/B03.08, B03.07/B03.08, B04.07/B04.08, B04.07/B03.08,
        B04.07/B05.08, B05.07/B05.08, B06.07/B06.08, B06.07/B05.08, B06.07/B07.08, B07.07/B07.08, B08.07/B08.08,
        B08.07/B07.08]
    parallel: [B02.04/B02.05, B02.04/B03.05, B03.04/B03.05, B04.04/B04.05, B04.04/B03.05, B04.04/B05.05, B05.04/B05.05,
        B06.04/B06.05, B06.04/B05.05]
  routes:
    rail: [[B05.02, B04.02, B03.03, B03.04, B03.05, B03.06, B03.07, B03.08]]
  places:
    china: [B01.08-B08.08]
    north-korea: [B02.05-B06.07]
    communist-source: [B03.08]
    pyongyang: [B03.06]
    seoul: [B03.04]
    pusan: [B05.02]
    minor-city: [B03.06, B03.04, B05.02]
    port-4sp: [B05.02]
    japan-box: [B08.01]
    sea-box: [B08.03]
  labels: {B03.08: Antung, B03.06: P'yongyang, B03.04: Seoul, B05.02: Pusan}
markers: {air-base-2: [B06.08, B02.06, B04.03]}
units:
  - {id: NK 3, side: Communist, hex: B03.05, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 3, side: UN, hex: B03.04, nation: rok, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: "On 1 July the 24th Division's first regiment reaches Japan: the **34th**, one of the half-trained garrison regiments of Far East Command (FEC)."
    play: [next]
    hexes: [B08.01]
  - say: With both sides at home, the campaign would be a draw.
    question: {ask: victory, expect: {level: Draw}}
