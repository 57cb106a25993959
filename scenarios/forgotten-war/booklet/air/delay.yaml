format: 1
game: forgotten-war
title: What a marker does
side: Communist
phase: movement
date: 1950-08-15
rolls: false
map:
  corners: [B01.01, B08.05]
  terrain: {hills: [B01.05-B08.05, B01.01-B08.01]}
  routes:
    road: [[B01.03, B02.03, B03.03, B04.03, B05.03, B06.03, B07.03, B08.03]]
    rail: [[B01.02, B02.02, B03.02, B04.02, B05.02, B06.02, B07.02, B08.02]]
  places: {communist-source: [B01.02], village: [B01.02, B08.02]}
control: {Communist: [B01.02, B08.02]}
markers: {un-trainbusting: [B04.03]}
units:
  - {id: Red Trucks, side: Communist, hex: B02.03, nation: nk, type: truck, points: 1, sp: 1}
  - {id: NK 3, side: Communist, hex: B03.03, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump, side: Communist, hex: B01.02, nation: nk, type: supply, sp: 1}
script:
  - say: A marker covers its hex and the six around it. Enemy trucks and tanks pay **1 MP more** for each (OCS 14.8). These four hexes of road cost <from terrain=5> MP in place of <from terrain=2>.
    question: {ask: move, unit: Red Trucks, path: [B03.03, B04.03, B05.03, B06.03], expect: {cost: 5}}
    hexes: [B04.03, B03.03, B03.04, B04.02, B04.04, B05.03, B05.04]
  - predict: The division marches two hexes along the road, both in the zone. That is usually 1 MP. What is it now?
    hexes: [B04.03, B05.03]
    options:
      - {text: 1 MP, because: Men on foot are hindered too.}
      - {text: 2 MP, right: true}
      - {text: 3 MP, because: That is what trucks would pay.}
    say: Units on foot pay extra only in the **marker's own hex**.
    question: {ask: move, unit: NK 3, path: [B04.03, B05.03], expect: {cost: 2}}
  - say: A train that touches the zone uses **double Rail Cap**. This 1 SP takes 2 points, all that the Communists have in August.
    question: {ask: rail, units: [Dump], to: B08.02, tokens: 4, expect: {legal: true, cost: 2}}
  - say: Supply paths and retreats are not slowed, and overlapping zones add nothing. The marker comes off in the victim's next Clean Up.
