format: 1
game: forgotten-war
title: Find the sources
prompt: The railway is clear. Mark every Communist supply source.
date: 1950-10-12
rolls: false
map:
  corners: [B01.01, B08.07]
  terrain: {sea: [B01.01-B01.04, B08.01-B08.03], hills: [B05.03-B06.05, B01.07-B08.07], rough: [B07.04-B08.05]}
  hexsides:
    border: [B01.06/B01.07, B02.06/B02.07, B02.06/B01.07, B02.06/B03.07, B03.06/B03.07, B04.06/B04.07, B04.06/B03.07,
        B04.06/B05.07, B05.06/B05.07, B06.06/B06.07, B06.06/B05.07, B06.06/B07.07, B07.06/B07.07, B08.06/B08.07,
        B08.06/B07.07]
  routes:
    rail: [[B03.02, B03.03, B03.04, B03.05, B03.06, B03.07], [B03.02, B04.02, B05.02, B06.02, B07.02]]
  places: {china: [B01.07-B08.07], north-korea: [B02.01-B07.06], communist-source: [B03.07, B07.07], pyongyang: [B03.02], minor-city: [B03.02, B07.02], port-2sp: [B07.02]}
  labels: {B03.07: Antung, B07.07: Ji'an, B03.02: P'yongyang, B07.02: Wonsan}
units:
  - {id: NK 19, side: Communist, hex: B05.02, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: US 187, side: UN, hex: B06.04, nation: us, type: airborne, strength: 6, ar: 4, ma: 4, origin: stand-in, printed: [strength, ar, ma]}
questions:
  - {ask: sources, side: Communist, expect: {hexes: [B03.07, B07.07, B03.02]}}
exercise:
  key: hexes
  rules: [2.2]
  hints:
    - Two are in China. One more depends on the railway.
  wrong:
    - {answer: [B03.07, B07.07, B03.02, B07.02], because: "A port is never a Communist source, even one on the railway (2.2)."}
    - {answer: [B03.07, B07.07], because: P'yongyang counts too while the line to Antung is open (2.2).}
