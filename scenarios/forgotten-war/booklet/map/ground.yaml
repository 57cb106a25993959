format: 1
game: forgotten-war
title: The printed hills
like: forgotten-war/booklet/map/costs
script:
  - say: "As printed, the trucks pay <from terrain=2> for Low Hills and <from terrain=3> for Hills: **<from terrain=5> MP**. Now press the other switch."
    question: {ask: move, unit: UN Trucks, path: [B01.02, B01.03], expect: {cost: 5}}
