format: 1
game: korea95
title: Three units, three price lists
keeps: [terrain]
map:
  corners: [4011, 4518]
  routes: {road: [[4511, 4411, 4311, 4211, 4212, 4213, 4214, 4215, 4216, 4217, 4218]], expressway: [[4011, 4012, 4013, 4014, 4015, 4016, 4017, 4018]]}
  places: {south-urban: [4011]}
  terrain: {broken: [4113-4513], rugged: [4416, 4417, 4516], mountain: [4116-4317]}
  hexsides:
    river: [4014/4015, 4114/4115, 4114/4015, 4114/4215, 4214/4215, 4314/4315, 4314/4215, 4314/4415, 4414/4415,
      4514/4515, 4514/4415]
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4412, cf: 5, ma: 6}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4312, cf: 2, ma: 16}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4112, cf: 11, ma: 12}
script:
  - say: A unit has **movement points** (MP) equal to its allowance, and pays for each hex that it enters. 4 Inf has <counter 4 Inf ma=6>, and on our stand-in chart this broken ground costs it <chart terrain broken ma-6=2>.
    question: {ask: move, unit: 4 Inf, path: [4413], expect: {cost: 2}}
  - predict: The tanks enter broken ground too. Do they pay a different price?
    options:
      - {text: "Yes", right: true}
      - {text: "No, a hex has one cost", because: Here it has three.}
    say: "The chart has a column for each allowance: 6, 12 and 16 (4.1). Ours charges the tanks <chart terrain broken ma-16=4>."
    question: {ask: move, unit: 1 Tk, path: [4313], expect: {cost: 4}}
  - say: A river's cost is **added** to the hex beyond it. <chart terrain broken ma-6=2> for broken, <chart terrain open ma-6=1> for open, then <chart terrain open ma-6=1> + <chart terrain river ma-6=1> over the river makes <from terrain=5>.
    question: {ask: move, unit: 4 Inf, path: [4413, 4414, 4415], expect: {legal: true, cost: 5}}
  - predict: 4 Inf would have <from ma terrain=1> MP left. Can it go on into rugged 4416, which costs <chart terrain rugged ma-6=2>?
    options:
      - {text: "Yes, one hex is always allowed", because: Only when that hex is the whole move.}
      - {text: "No", right: true}
    say: It must pay in full. The one exception is a move of a single hex, which any unit may make whatever the cost, if the terrain is not prohibited (§4).
    question: {ask: move, unit: 4 Inf, path: [4413, 4414, 4415, 4416], expect: {legal: false}}
  - predict: Mountains are prohibited to tanks. Can 1 Tk follow the road into 4216?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: A road opens prohibited terrain (4.3).}
    say: Getting onto the road costs the hex's usual <from terrain=2>. Each step **along** it costs <chart terrain road ma-6=1>, through broken ground, over the bridge and into the mountains (4.4).
    question: {ask: move, unit: 1 Tk, path: [4212, 4213, 4214, 4215, 4216], expect: {legal: true, cost: 6}}
  - predict: From there, can it turn off the road into open 4315?
    options:
      - {text: "Yes, 4315 is open", because: The hex that it leaves matters too.}
      - {text: "No", right: true}
    say: Prohibited terrain must be **left** by road as well as entered by it (4.3).
    question: {ask: move, unit: 1 Tk, path: [4212, 4213, 4214, 4215, 4216, 4315], expect: {legal: false, cites: 4.3}}
  - say: On our chart an expressway is faster still, for an allowance of 12 or 16. 1 ROK pays <from terrain=2> to get on, then <chart terrain expressway ma-12=½> a hex.
    question: {ask: move, unit: 1 ROK, path: [4012, 4013, 4014, 4015, 4016], expect: {legal: true, cost: 4}}
