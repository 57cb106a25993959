format: 1
game: forgotten-war
title: A July turn's shipping
side: UN
phase: movement
phases: 1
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
  - {id: Japan, side: UN, box: japan, type: supply, sp: 20}
  - {id: 21/24, side: UN, box: japan, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 19/24, side: UN, hex: B07.06, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
script:
  - say: "**Japan** has supply without limit, and there is no roll for it (3.6). The trouble is getting it over: in July the UN has just **2½ Shipping Points** a turn."
    hexes: [B09.01]
  - say: One point carries 1 SP, or this regiment, from Japan straight to a port (3.7b). Our US regiments have trucks; one that walks would cost half (OCS 4.7b).
    play: [{do: ship, units: [21/24], hexes: [B06.03]}]
  - predict: The 19th is in P'ohang. May it be shipped straight to Pusan?
    options:
      - {text: "Yes, for 1 point", because: That is not one of the three things that a point can do.}
      - {text: No, right: true}
    say: No. From a port, shipping goes only to the **Sea Box** (3.7b). So a move along the coast takes two turns, and is paid for twice.
    play: [{do: ship, units: [19/24], hexes: [B06.03]}]
    refused: true
  - say: The Sea Box takes it for 1 point. There it is in supply, and can neither attack nor be attacked (3.7a).
    play: [{do: ship, units: [19/24], hexes: [B05.01]}]
  - say: Half a point is left, which brings **2T** of supply. Points cannot be saved, and every regiment shipped is 1 SP that stays in Japan.
    play: [{do: ship, units: [Japan], hexes: [B06.03], number: 2}]
