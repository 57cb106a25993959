format: 1
game: forgotten-war
title: Where new units come on
date: 1950-11-01
china: intervened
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
script:
  - say: New units come by a dated schedule, and each nation has its own door. **North Koreans** come on at any Communist source, P'yongyang included (2.4).
    question: {ask: entry-hexes, unit: NK 47, expect: {hexes: [B03.08, B03.06]}}
  - predict: A Chinese division is due. Where may it come on?
    options:
      - {text: Antung or P'yongyang, because: P'yongyang is for North Koreans.}
      - {text: Antung only, right: true}
    say: Only at a source **in China** (2.4). They have the whole length of North Korea to march.
    question: {ask: entry-hexes, unit: CCF 58, expect: {hexes: [B03.08]}}
  - say: Communist **planes** come to a base in China, for as long as the air sanctuary lasts (2.4).
    question: {ask: entry-hexes, unit: Sov MiG 8, expect: {hexes: [B06.08]}}
  - say: "**ROK** units come on at Pusan, or at Seoul while it is a source (3.3)."
    question: {ask: entry-hexes, unit: ROK 9, expect: {hexes: [B05.02, B03.04]}}
  - say: All other UN troops start in **Japan**, and wait for shipping. UN planes come to any friendly base in trace supply, and ships to the open sea or the Sea Box (3.3).
    question: {ask: entry-hexes, unit: Turk, expect: {hexes: []}}
    hexes: [B08.01]
