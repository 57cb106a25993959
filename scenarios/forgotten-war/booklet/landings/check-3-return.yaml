format: 1
game: forgotten-war
title: There and back
prompt: Suppose that the landing craft leave the Sea Box, and end at the Air Entry Point with movement to spare. May they re-enter the box in this phase?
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
  - {id: LC, side: UN, box: sea, nation: usn, type: landing-craft, points: 1}
  - {id: LST, side: UN, hex: B02.03, nation: usn, type: lst, points: 1}
exercise:
  options:
    - {text: "Yes, they are at an Air Entry Point", because: "They may go in or come out in a phase, but not both (3.7a)."}
    - {text: "No, but they may in a later phase", right: true}
    - {text: "No, and they never may", because: "That is true of carriers and SAGs, but not of landing craft (3.7a)."}
  solution: [{do: put-to-sea, units: [LC], hexes: [B02.03]}, {do: return, units: [LC]}]
  rules: [3.7a]
  hints:
    - The box is not a short cut from one coast to the other.
