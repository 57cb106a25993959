format: 1
game: forgotten-war
title: A sketch of the north
free: true
side: UN
phase: movement
date: 1950-10-12
dice: [6, 6, 6]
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
  - {id: US 187, side: UN, hex: B05.05, nation: us, type: airborne, strength: 6, ar: 4, ma: 4, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: Communist supply comes over the Chinese border, at five **sources** (2.2). This sketch has two. **P'yongyang** is one more, as long as a usable railway joins it to any of them.
    question: {ask: sources, side: Communist, expect: {hexes: [B03.07, B07.07, B03.02]}}
  - predict: The Communists also hold the port of Wonsan. Is it a source for them?
    options:
      - {text: Yes, because: The UN commands the sea.}
      - {text: No, right: true}
    say: Never. Only the UN gets supply from **ports** (2.2).
    hexes: [B07.02]
  - predict: Paratroops move onto the railway in B03.04. The Communists still hold P'yongyang. Is it still a source?
    options:
      - {text: Yes, because: Holding it is not enough.}
      - {text: No, right: true}
    say: With the line cut, **P'yongyang is just a town**. New supply, Repls and North Korean arrivals must now start from the border.
    play: [{do: move, units: [US 187], hexes: [B04.04, B03.04]}]
    question: {ask: sources, side: Communist, expect: {hexes: [B03.07, B07.07]}}
