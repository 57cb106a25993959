format: 1
game: forgotten-war
title: Three ways to cross the hills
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
  - {id: 21/24, side: UN, hex: B02.01, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 6Tk/24, side: UN, hex: B04.01, nation: us, type: tank, size: battalion, formation: US 24 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in, fuelled: true}
  - {id: UN Trucks, side: UN, hex: B01.01, nation: us, type: truck, points: 1}
  - {id: 19/24, side: UN, hex: B06.01, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
script:
  - say: On foot (**Leg**), Low Hills and Hills cost <from terrain=1> MP each, the same as open ground.
    question: {ask: move, unit: 21/24, path: [B02.02, B02.03], expect: {cost: 2}}
  - predict: The trucks drive north over Low Hills, Hills and Rough. On foot that would be <from terrain=4> MP. What do they pay?
    options:
      - {text: <from terrain=4> MP, because: Each way of moving has its own column.}
      - {text: <from terrain=6> MP, because: "That is what tanks pay: <from terrain=1> + <from terrain=2> + <from terrain=3>."}
      - {text: <from terrain=10> MP, right: true}
    say: <from terrain=2> + <from terrain=3> + <from terrain=5> = **<from terrain=10> MP**. Supply is drawn over only 5 Truck MP, so in Korea it keeps close to the roads.
    question: {ask: move, unit: UN Trucks, path: [B01.02, B01.03, B01.04], expect: {cost: 10}}
  - say: Tanks (**Track**) and trucks cannot enter a Mountain across country. On foot it takes the whole move.
    question: {ask: move, unit: 6Tk/24, path: [B04.02], expect: {legal: false}}
  - say: A road replaces the ground's cost with **<chart terrain road truck=½> MP** a hex, even in the mountains. One hex to reach it, and four along it, is <from terrain=3> MP.
    question: {ask: move, unit: 6Tk/24, path: [B05.01, B05.02, B05.03, B05.04, B05.05], expect: {legal: true, cost: 3}}
  - say: An **impassable hexside** stops everyone on the ground, unless a road or railway crosses it (1.1i). Planes and ships ignore it.
    question: {ask: move, unit: 19/24, path: [B06.02], expect: {legal: false}}
