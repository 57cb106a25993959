format: 1
game: forgotten-war
title: A defended beach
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
units:
  - {id: 3 BC, side: Communist, hex: B05.04, nation: nk, type: security, size: brigade, strength: 3, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: LC, side: UN, hex: B04.04, nation: usn, type: landing-craft, points: 3}
  - {id: Dump, side: UN, hex: B04.04, type: supply, sp: 1/2, aboard: LC}
  - {id: 1/1Mar, side: UN, hex: B04.04, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, aboard: LC}
  - {id: 5/1Mar, side: UN, hex: B04.04, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, aboard: LC}
script:
  - say: Craft cannot land where an enemy combat unit stands. They wait next to it, and **storm** it in the Combat Phase, with one stack of up to 3 RE and the supply aboard (OCS 18.6).
    play: [{do: storm, units: [LC], hexes: [B05.04]}]
  - say: The defender could give up its units, and so force a roll on the Landing Table. This one fights, and picks the shore as its hexside, which **halves** the attackers.
    play: [stand, default, default, default, default]
  - predict: Suppose that the brigade is still in Inchon after the battle. What becomes of the Marines?
    options:
      - {text: They stay aboard and try again, because: There is no way back from the beach.}
      - {text: "They are lost, with the craft", right: true}
    say: It is all or nothing, and there is no retreat, so options are taken as losses. The dice give **<result=Ao1 e4 DL1o2>**.
    play: [{roll: 5}, {roll: 9}]
  - say: That one option costs the 1st Marines. But the brigade is destroyed, and the 5th are ashore in the port.
    play: [next]
    question: {ask: unit, unit: 5/1Mar, expect: {hex: B05.04}}
