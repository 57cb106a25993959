format: 1
game: forgotten-war
title: Nobody home
prompt: The Marines were waiting to storm Inchon, but a barrage has destroyed its last defender. It is now the Combat Phase. What may they do?
side: UN
phase: combat
segment: combat
phases: 1
date: 1950-09-15
rolls: false
map:
  corners: [B01.01, B08.06]
  terrain: {sea: [B01.01-B04.06], hills: [B05.02, B06.02, B07.01-B08.02], rough: [B05.01, B06.01], low-hills: [B07.05, B08.05]}
  routes: {road: [[B05.04, B06.04, B07.04, B08.04]]}
  places: {minor-city: [B05.04], port-1sp: [B05.04]}
  labels: {B05.04: Inchon}
control: {Communist: [B05.04]}
cleared-beaches: [B05.04]
units:
  - {id: LC, side: UN, hex: B04.04, nation: usn, type: landing-craft, points: 3}
  - {id: Dump, side: UN, hex: B04.04, type: supply, sp: 1/2, aboard: LC}
  - {id: 1/1Mar, side: UN, hex: B04.04, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, aboard: LC}
  - {id: 5/1Mar, side: UN, hex: B04.04, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, aboard: LC}
exercise:
  options:
    - {text: "Go in now, on a landing roll", right: true}
    - {text: "Go in now, with no roll", because: "The assault is settled on the Landing Table instead (OCS 18.6a)."}
    - {text: "Wait for the next Movement Phase", because: "A beach that a barrage has emptied may still be stormed (OCS 18.6a)."}
  solution: [{do: storm, units: [LC], hexes: [B05.04]}]
  rules: [OCS 18.6]
  hints:
    - There is no battle to fight, but the shore is as risky as ever.
