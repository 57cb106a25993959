format: 1
game: forgotten-war
title: A port of your own
side: UN
phase: movement
phases: 1
date: 1950-09-15
rolls: false
map:
  corners: [B01.01, B08.06]
  terrain: {sea: [B01.01-B04.06], hills: [B05.02, B06.02, B07.01-B08.02], rough: [B05.01, B06.01], low-hills: [B07.05, B08.05]}
  routes: {road: [[B05.04, B06.04, B07.04, B08.04]]}
  places: {aep: [B02.03], sea-box: [B01.01], japan-box: [B01.06], minor-city: [B05.04], port-1sp: [B05.04]}
  labels: {B05.04: Inchon}
control: {Communist: [B05.04]}
units:
  - {id: NK 18, side: Communist, hex: B06.03, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: LST, side: UN, hex: B05.06, nation: usn, type: lst, points: 1}
  - {id: Missouri, side: UN, hex: B04.05, nation: usn, type: sag, strength: 20, range: 4, flak: 1, origin: stand-in}
  - {id: 5/1Mar, side: UN, hex: B06.06, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
script:
  - say: The Marines are ashore, but Inchon is still the enemy's. With no port, they have no supply source.
    question: {ask: sources, side: UN, expect: {hexes: []}}
  - say: An **LST** can be run aground as a 1 SP port, on a landing roll of its own (3.8). From the next phase it is a UN supply source. Send it in empty, since no roll lands supply (OCS 18.5e).
    play: [{do: open-port, units: [LST]}, {roll: 8}, next]
  - say: The Missouri is a **Surface Action Group** (SAG), which shells the coast (3.9). Like a carrier, it keeps to all-sea hexes, and can never go back to the Sea Box (3.7a).
    units: [Missouri]
