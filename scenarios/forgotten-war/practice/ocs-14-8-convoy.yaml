format: 1
game: forgotten-war
title: Under the bombers
prompt: "A UN Trainbusting marker is in C04.02. The trucks drive along the road from C01.02 to C06.02, at <chart terrain road truck=½> MP a hex. What does that cost?"
side: Communist
phase: movement
markers: {un-trainbusting: [C04.02]}
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: Trucks, side: Communist, nation: nk, hex: C01.02, type: truck}
questions:
  - {ask: move, unit: Trucks, path: [C02.02, C03.02, C04.02, C05.02, C06.02], expect: {cost: 11/2}}
exercise:
  key: cost
  rules: [OCS 14.8]
  hints:
    - For trucks the zone is the marker's hex and the six round it.
  wrong:
    - {answer: 5/2, because: Each hex of the zone adds 1 MP (OCS 14.8).}
    - {answer: 7/2, because: Only units on foot pay in the marker's hex alone (OCS 14.8).}
