format: 1
game: forgotten-war
title: Train, then truck
prompt: A train takes 1 SP to the railhead in C03.02, where an empty truck waits. What can then be done with that supply in this phase?
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C06.03]
  ground: hills
  routes: {rail: [[C01.02, C02.02, C03.02]], road: [[C03.02, C04.02, C05.02, C06.02]]}
  places: {village: [C01.02, C03.02], un-source: [C01.02]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 2}
  - {id: Depot trucks, side: UN, nation: us, hex: C01.02, type: truck}
  - {id: Trucks, side: UN, nation: us, hex: C03.02, type: truck}
  - {id: 89Tk, side: UN, nation: us, hex: C05.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
exercise:
  solution: [{do: rail, units: [Dump], hexes: [C03.02], number: 4}, {do: load, units: [Trucks]}]
  rules: [OCS 12.2]
  hints:
    - Is drawing supply a kind of transport?
  options:
    - {text: The truck can carry it on, because: Supply uses only one kind of transport in a phase (OCS 12.2a).}
    - {text: The tanks can draw it for fuel, right: true, because: "It can be spent at once, but not carried again."}
    - {text: "Nothing, until next turn", because: "It cannot be carried farther, but it can be spent."}
