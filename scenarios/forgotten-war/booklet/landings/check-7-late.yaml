format: 1
game: forgotten-war
title: A second chance
prompt: It is the **Exploitation Phase**, and Inchon is now the UN's. May these craft unload their 1 SP there?
side: UN
phase: exploitation
phases: 1
date: 1950-09-15
rolls: false
map:
  corners: [B01.01, B08.06]
  terrain: {sea: [B01.01-B04.06], hills: [B05.02, B06.02, B07.01-B08.02], rough: [B05.01, B06.01], low-hills: [B07.05, B08.05]}
  routes: {road: [[B05.04, B06.04, B07.04, B08.04]]}
  places: {aep: [B02.03], sea-box: [B01.01], japan-box: [B01.06], minor-city: [B05.04], port-1sp: [B05.04]}
  labels: {B05.04: Inchon}
control: {UN: [B05.04]}
units:
  - {id: LC, side: UN, hex: B05.04, nation: usn, type: landing-craft, points: 1}
  - {id: Dump, side: UN, hex: B05.04, type: supply, sp: 1, aboard: LC}
questions:
  - {ask: land, units: [LC], expect: {legal: true}}
exercise:
  key: legal
  rules: [OCS 18.5]
  hints:
    - Would this landing need a roll?
  wrong:
    - {answer: false, because: "Only a landing that needs a roll is tied to the Movement Phase, and this load fits the port (OCS 18.5d)."}
