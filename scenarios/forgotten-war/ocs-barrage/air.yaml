format: 1
game: forgotten-war
title: One sortie
side: UN
phase: refit
phases: 3
rolls: false
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C04.04, C05.04, C08.04], low-hills: [C04.01, C08.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
  places: {un-source: [C01.01]}
markers: {air-base-1: [C02.03]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 1}
  - {id: F-51, side: UN, nation: usaf, hex: C02.03, type: aircraft, model: F-51, air: 4, strength: 10, range: 100, active: false}
  - {id: F-80c, side: UN, nation: usaf, hex: C02.03, type: aircraft, model: F-80c, air: 6, strength: 8, range: 80, active: false}
  - {id: 27/25, side: UN, nation: us, hex: C06.02, strength: 6, ar: 4, ma: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C07.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
script:
  - say: A plane shows its air combat rating and its barrage strength. These two have flown, and are **Inactive**.
    units: [F-51, F-80c]
  - say: In the Refit Phase, **1T** readies two planes for each level of the air base (OCS 15.1). That is far cheaper than shells.
    play: [{do: refit, units: [F-51, F-80c]}]
  - say: As movement ends, up to four planes fly together to a hex in range (OCS 14.2). No enemy fighter is near to intercept them.
    play: [done, {do: air-barrage, units: [F-51, F-80c], hexes: [C07.02]}]
  - say: "**Flak** takes a step on two dice of 11 or more. Big raids, HQs, air bases and enemy fighter patrols add to the roll (OCS 14.4). This 6 misses."
    play: [{roll: 6}]
  - say: Their <from strength=18> points shift one column right, for being within 10 hexes of base. The division is DG, and the planes go home Inactive.
    play: [{roll: 7}]
