format: 1
game: forgotten-war
title: Every hill a grade steeper
like: forgotten-war/booklet/map/costs
options: [4.15]
script:
  - say: "Under 4.15 the Low Hills count as Hills, and the Hills as Rough: <from terrain=3> + <from terrain=5> = **<from terrain=8> MP**. The map looks the same, so you have to remember."
    question: {ask: move, unit: UN Trucks, path: [B01.02, B01.03], expect: {cost: 8}}
