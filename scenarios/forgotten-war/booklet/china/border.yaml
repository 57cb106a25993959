format: 1
game: forgotten-war
title: The border on the ground
date: 1950-10-12
rolls: false
free: true
side: UN
phase: movement
map:
  corners: [B01.01, B08.08]
  ground: hills
  terrain: {open: [B01.01-B02.06, B03.01-B04.02], mountain: [B06.05, B07.05, B07.06], rough: [B05.05, B05.06, B06.04, B08.03-B08.05]}
  hexsides:
    border: [B01.06/B01.07, B02.06/B02.07, B02.06/B01.07, B02.06/B03.07, B03.06/B03.07, B04.06/B04.07, B04.06/B03.07,
        B04.06/B05.07, B05.06/B05.07, B06.06/B06.07, B06.06/B05.07, B06.06/B07.07, B07.06/B07.07, B08.06/B08.07,
        B08.06/B07.07]
  routes: {road: [[B02.01, B02.02, B02.03, B02.04, B02.05, B02.06, B02.07]]}
  places: {china: [B01.07-B08.08], north-korea: [B01.01-B08.06], communist-source: [B02.07], un-source: [B02.01]}
  labels: {B02.07: Antung, B05.08: CHINA}
units:
  - {id: NK 24, side: Communist, hex: B04.06, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 9/2, side: UN, hex: B02.06, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
script:
  - say: UN troops may **never** enter, attack or barrage China, under any option. One that has to retreat there is destroyed (2.7a).
    play: [{do: move, units: [9/2], hexes: [B02.07]}]
    refused: true
  - predict: China is not yet in the war. A North Korean division escapes over the border. What becomes of it?
    options:
      - {text: It can come back next turn, because: Only once China is in the war.}
      - {text: It waits for China's entry, right: true}
      - {text: It is destroyed, because: That is the fate of a UN unit.}
    say: It leaves the map and **joins the Intervention Force**, to return when China does (2.7a). After that day, Communist units cross freely.
    play: [{do: move, units: [NK 24], hexes: [B04.07]}]
