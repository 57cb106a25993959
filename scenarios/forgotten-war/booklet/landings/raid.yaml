format: 1
game: forgotten-war
title: Caught at sea
side: Communist
phase: movement
segment: barrage
phases: 1
date: 1950-09-15
rolls: false
map:
  corners: [B01.01, B08.06]
  terrain: {sea: [B01.01-B04.06], hills: [B05.02, B06.02, B07.01-B08.02], rough: [B05.01, B06.01], low-hills: [B07.05, B08.05]}
  routes: {road: [[B05.04, B06.04, B07.04, B08.04]]}
  places: {aep: [B02.03], sea-box: [B01.01], japan-box: [B01.06], minor-city: [B05.04], port-1sp: [B05.04]}
  labels: {B05.04: Inchon}
markers: {air-base-1: [B08.04]}
control: {Communist: [B05.04, B08.04]}
units:
  - {id: IL-2, side: Communist, hex: B08.04, nation: nk, type: aircraft, model: IL-2, role: tactical, air: 1, defence-only: true, strength: 6, range: 40, origin: stand-in}
  - {id: LST, side: UN, hex: B03.04, nation: usn, type: lst, points: 2}
  - {id: 1/1Mar, side: UN, hex: B03.04, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 4, move-ma: 14, move-mobility: truck, origin: stand-in, aboard: LST}
  - {id: Dump, side: UN, hex: B03.04, type: supply, sp: 1, aboard: LST}
script:
  - say: Communist guns cannot fire at ships, but planes can. They count **double**, and only a base within 10 hexes shifts the column (OCS 18.3c).
    question: {ask: bomb-ships, units: [IL-2], ship: LST, expect: {strength: 12, column: 17-24}}
  - say: The flak misses, and a 12 scores a hit. All the craft in a hex are one target, and each hit sinks **one point**.
    play: [{do: bomb-ships, units: [IL-2], hexes: [B03.04]}, {roll: 5}, {roll: 12}]
  - predict: The point that is left cannot hold both the regiment and the supply. Who decides which is lost?
    options:
      - {text: The UN, because: The owner has no say here.}
      - {text: The Communists, because: "They pick a ship, but never its cargo."}
      - {text: The dice, right: true}
    say: Lost cargo is picked **at random** (OCS 18.3d), and this time it is the supply. The LST is left as plain landing craft, and DG. Another DG before its Clean Up would be another hit.
    play: [{roll: 2}]
    question: {ask: unit, unit: 1/1Mar, expect: {hex: B03.04}}
