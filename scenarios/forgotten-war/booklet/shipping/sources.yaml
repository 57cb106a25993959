format: 1
game: forgotten-war
title: A sketch of the south
free: true
side: Communist
phase: movement
date: 1950-07-05
rolls: false
map:
  corners: [B01.01, B09.07]
  terrain: {sea: [B01.01-B09.02, B08.03-B09.07, B01.03-B01.07], hills: [B05.05-B06.07], low-hills: [B04.04, B05.04, B04.05]}
  routes:
    rail: [[B06.03, B05.04, B04.04, B03.05, B03.06, B03.07]]
    road: [[B06.03, B07.04, B07.05, B07.06]]
  places: {pusan: [B06.03], port-4sp: [B06.03], port-1sp: [B07.06], port-2t: [B02.03], seoul: [B03.07], minor-city: [B06.03, B03.07], japan-box: [B09.01], sea-box: [B05.01]}
  labels: {B06.03: Pusan, B07.06: P'ohang, B02.03: Mokpo, B03.07: Seoul}
units:
  - {id: NK 3, side: Communist, hex: B02.05, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 21/24, side: UN, hex: B06.03, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
script:
  - say: The UN lives by the sea. Every friendly **port of 1 SP or more** is a supply source (3.2). Mokpo, at half an SP, is too small.
    question: {ask: sources, side: UN, expect: {hexes: [B06.03, B07.06]}}
    hexes: [B02.03]
  - predict: Seoul is in UN hands, yet it was not lit. The enemy division now marches off to Mokpo. Does anything change?
    options:
      - {text: Seoul becomes a source, right: true}
      - {text: "No, Seoul has no port", because: "It needs none: the railway will do."}
    say: "**Seoul** is a source too, but only while a usable railway joins it to another. With the 3rd Division gone from beside the line, it is one again."
    play: [{do: move, units: [NK 3], hexes: [B02.04, B02.03]}]
    question: {ask: sources, side: UN, expect: {hexes: [B06.03, B07.06, B03.07]}}
