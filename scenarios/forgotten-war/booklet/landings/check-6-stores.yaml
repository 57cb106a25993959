format: 1
game: forgotten-war
title: A loaded LST
prompt: This LST holds 1 SP. It rolls a Success, and becomes a port. How many tokens of supply are then in B05.06?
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
  - {id: LST, side: UN, hex: B05.06, nation: usn, type: lst, points: 1}
  - {id: Dump, side: UN, hex: B05.06, type: supply, sp: 1, aboard: LST}
exercise:
  options:
    - {text: "4T, unloaded through the new port", because: "The cargo goes ashore before the port exists, and no roll lands supply (OCS 18.4f, 18.5e)."}
    - {text: "None: send the LST in empty, and ship supply to it later", right: true}
    - {text: "2T, as after a Mixed result", because: "No result of a landing roll puts any supply ashore (OCS 18.5e)."}
  solution: [{do: open-port, units: [LST]}, {roll: 8}]
  rules: [OCS 18.5]
  hints:
    - The new port works only from the next phase.
