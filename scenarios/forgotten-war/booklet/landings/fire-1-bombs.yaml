format: 1
game: forgotten-war
title: Armor plate
prompt: The IL-2 has a barrage strength of <counter IL-2 strength=6>, and attacks a group with a protection of <from protection=3>. What strength does its barrage have?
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
  - {id: Missouri, side: UN, hex: B03.04, nation: usn, type: sag, strength: 20, range: 4, flak: 1, protection: 3, origin: stand-in}
questions:
  - {ask: bomb-ships, units: [IL-2], ship: Missouri, expect: {strength: 4}}
exercise:
  key: strength
  rules: [OCS 18.3c]
  hints:
    - One figure multiplies it, and one divides it.
  wrong:
    - {answer: 2, because: Planes count double against ships (OCS 18.3c).}
    - {answer: 12, because: The strength is then divided by the ship's protection (OCS 18.3c).}
    - {answer: 6, because: "Double it, then divide by the protection (OCS 18.3c)."}
