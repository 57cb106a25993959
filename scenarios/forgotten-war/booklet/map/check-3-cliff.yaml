format: 1
game: forgotten-war
title: Supply over a cliff
prompt: An impassable ridge runs right across the map. The regiment is on one side and the dump just over it. Can the regiment draw from the dump?
map:
  corners: [B01.01, B05.04]
  ground: hills
  hexsides:
    impassable: [B01.02/B01.03, B02.02/B02.03, B02.02/B01.03, B02.02/B03.03, B03.02/B03.03, B04.02/B04.03, B04.02/B03.03,
        B04.02/B05.03, B05.02/B05.03]
units:
  - {id: 21/24, side: UN, hex: B03.03, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Dump, side: UN, hex: B03.02, type: supply, sp: 1}
questions:
  - {ask: draw, unit: 21/24, expect: {reaches: true}}
exercise:
  key: reaches
  rules: [1.1i]
  hints:
    - A supply path may end one hex short of its goal.
  wrong:
    - {answer: false, because: "Nothing has to cross. Next door is near enough, even over this hexside (1.1i)."}
