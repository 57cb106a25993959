format: 1
game: forgotten-war
title: Shaken twice
prompt: The Missouri is undamaged, but still DG from an earlier raid. The IL-2 now scores a plain **DG** on it. What happens?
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
  - {id: Missouri, side: UN, hex: B03.04, nation: usn, type: sag, strength: 20, range: 4, flak: 1, marker: dg, origin: stand-in}
exercise:
  options:
    - {text: "Nothing: it is DG already", because: "That is so for troops. On a ship a second DG is a hit (OCS 18.3d)."}
    - {text: "It takes a hit, and is damaged for good", right: true}
    - {text: "It sinks", because: "That takes two hits, and this is its first (OCS 18.3d)."}
  solution: [{do: bomb-ships, units: [IL-2], hexes: [B03.04]}, {roll: 5}, {roll: 5}]
  rules: [OCS 18.3d]
  hints:
    - DG does not weaken a ship. It makes it easier to hurt.
