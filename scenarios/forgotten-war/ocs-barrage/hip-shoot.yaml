format: 1
game: forgotten-war
title: Strike, then overrun
date: 1950-08-08
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C07.04]
  terrain: {sea: [C01.01-C01.04], hills: [C04.04, C05.04, C07.04], low-hills: [C07.01]}
  routes: {road: [[C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: Valley Forge, side: UN, nation: usn, hex: C01.03, type: carrier, capacity: 3}
  - {id: F4U, side: UN, nation: usn, hex: C01.03, aboard: Valley Forge, type: aircraft, model: F4U, air: 4, strength: 12, range: 80}
  - {id: AD, side: UN, nation: usn, hex: C01.03, aboard: Valley Forge, type: aircraft, model: AD, role: tactical, air: 4, strength: 18, range: 90}
  - {id: Dump, side: UN, nation: us, hex: C02.02, type: supply, sp: 1}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C04.02, strength: 8, ar: 5, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C05.02, strength: 5, ar: 3, ma: 3}
script:
  - say: An ordinary air strike comes after all movement, too late to help an overrun. A **hip shoot** comes in the middle of it. It is flown by one plane, and needs a spotter (OCS 14.7d).
    play: [{do: hip-shoot, units: [F4U], hexes: [C05.02]}]
  - say: Flak misses. But so does the Corsair, with a 4 on the 12–16 column.
    play: [{roll: 5}, {roll: 4}]
  - predict: May a second plane hip shoot at the same hex in this phase?
    options:
      - {text: "Yes", right: true}
      - {text: "No, one barrage to a hex", because: Hip shoots are the exception to that.}
    say: Hip shoots may be repeated, so you send one plane at a time until it works. The Skyraider's 7 makes the regiment **DG**.
    play: [{do: hip-shoot, units: [AD], hexes: [C05.02]}, {roll: 6}, {roll: 7}]
  - say: The Marines still have their MP, and can overrun at <from strength=8> to <from strength=2½>, with +<from ar=3>. In this game only US Navy planes hip shoot, and only for US Marines (3.1b).
    question: {ask: attack, attackers: [5/1Mar], targets: [C05.02], overrun: true, expect: {legal: true, defence: 5/2, drm: 3}}
