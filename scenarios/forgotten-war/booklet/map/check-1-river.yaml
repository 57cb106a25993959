format: 1
game: forgotten-war
title: A ford with no bridge
prompt: The trucks cross the river into the Hills of B07.03. How many MP is that?
side: UN
phase: movement
rolls: false
map:
  corners: [B01.01, B08.05]
  terrain: {low-hills: [B02.02, B01.02, B03.02], hills: [B02.03, B01.03, B03.03, B07.03, B08.02], rough: [B02.04, B01.04, B03.04, B06.04], mountain: [B04.02-B05.04]}
  hexsides:
    impassable: [B06.01/B06.02, B06.02/B07.02]
    minor-river: [B07.02/B07.03, B07.03/B08.02, B08.02/B08.03]
  routes: {road: [[B05.01, B05.02, B05.03, B05.04, B05.05]]}
  places: {village: [B05.05], un-source: [B05.01]}
units:
  - {id: UN Trucks, side: UN, hex: B07.02, nation: us, type: truck, points: 1}
questions:
  - {ask: move, unit: UN Trucks, path: [B07.03], expect: {cost: 8}}
exercise:
  key: cost
  rules: [OCS 6.2]
  hints:
    - Add the hexside to the hex, both from the Truck column.
  wrong:
    - {answer: 3, because: That is the Hills alone. The river adds <chart terrain minor-river truck=5> for trucks.}
    - {answer: 5, because: "That is what tanks would pay: <from terrain=2> + <from terrain=3>."}
    - {answer: 2, because: That is the price on foot.}
