format: 1
game: forgotten-war
title: Each air action, refused and then allowed
side: UN
phase: refit
rolls: false
map: {corners: [C01.01, C08.04]}
markers: {air-base-1: [C01.03, C04.01, C08.03]}
control: {Communist: [C08.03]}
units:
  - {id: Dump, side: UN, hex: C01.03, type: supply, sp: 3}
  - {id: F, side: UN, hex: C01.03, type: aircraft, air: 4, strength: 10, range: 20, active: false}
  - {id: G, side: UN, hex: C01.03, type: aircraft, air: 4, strength: 10, range: 1}
  - {id: H, side: UN, hex: C01.03, type: aircraft, air: 4, strength: 10, range: 20}
  - {id: T, side: UN, hex: C01.03, type: aircraft, role: transport, capacity: 1/2, range: 20, defence-only: true}
  - {id: U, side: UN, hex: C01.03, type: aircraft, role: transport, capacity: 1/2, range: 20, defence-only: true}
script:
  - {say: Refit, play: [{do: refit, units: [G]}], refused: true}
  - {say: Refit, play: [{do: refit, units: [F]}]}
  - {say: Transfer, play: [{do: transfer, units: [G], hexes: [C04.01]}], refused: true}
  - {say: Transfer, play: [{do: transfer, units: [H], hexes: [C04.01]}]}
  - {say: Airlift, play: [{do: airlift, units: [T, Dump], hexes: [C04.01], number: 4}], refused: true}
  - {say: Airlift, play: [{do: airlift, units: [T, Dump], hexes: [C04.01]}]}
  - {say: Drop, play: [{do: air-drop, units: [U, Dump], hexes: [C08.03]}], refused: true}
  - {say: Drop, play: [{do: air-drop, units: [U, Dump], hexes: [C05.03], number: 1}, {roll: 7}, done]}
  - {say: Raid, play: [{do: bomb-base, units: [G], hexes: [C08.03]}], refused: true}
  - {say: Raid, play: [{do: bomb-base, units: [F], hexes: [C08.03]}]}
