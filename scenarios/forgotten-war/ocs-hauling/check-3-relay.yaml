format: 1
game: forgotten-war
title: Train, then truck
prompt: A train has just brought 1 SP to the railhead, where an empty truck waits. What can be done with that supply in this phase?
map:
  corners: [C01.01, C06.03]
  ground: hills
  routes: {rail: [[C01.02, C02.02, C03.02]], road: [[C03.02, C04.02, C05.02, C06.02]]}
  places: {village: [C03.02]}
units:
  - {id: Dump, side: UN, nation: us, hex: C03.02, type: supply, sp: 1}
  - {id: Trucks, side: UN, nation: us, hex: C03.02, type: truck}
  - {id: 89Tk, side: UN, nation: us, hex: C05.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
exercise:
  rules: [OCS 12.2]
  hints:
    - Is drawing supply a kind of transport?
  options:
    - {text: The truck can carry it on, because: Supply uses only one kind of transport in a phase (OCS 12.2a).}
    - {text: The tanks can draw it for fuel, right: true, because: "It can be spent at once, but not carried again."}
    - {text: "Nothing, until next turn", because: "It cannot be carried farther, but it can be spent."}
