format: 1
game: inchon
title: A zone behind
prompt: 1/32 has lost a battle with 1/22. May it **retreat** one hex to 0303, which is empty?
map: {corners: [0101, 0705], places: {airfield: [0103]}}
control: {UN: [0103]}
units:
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0403, cf: 6, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0304, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: retreat, unit: 1/32, path: [0303], expect: {legal: false}}
exercise:
  rules: [5.6]
  key: legal
  explain: It must go by 0302 or 0402, or pay in steps.
  hints:
    - Look at the other red battalion too.
  wrong:
    - answer: true
      because: A move may enter an enemy zone and stop. A retreat may not enter one at all, unless a friend is there.
