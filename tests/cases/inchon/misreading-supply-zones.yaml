format: 1
game: inchon
title: A zone cuts a line unless a friend stands in it, but only the marker halves
map:
  corners: [0101, 0902]
  places: {inchon: [0101]}
control: {UN: [0101]}
units:
  - {id: red, side: NKPA, hex: 0302}
  - {id: pink, side: NKPA, hex: 0702}
  - {id: friend, side: UN, hex: 0301}
  - {id: near, side: UN, hex: 0501, ma: 10, oos: 1}
  - {id: far, side: UN, hex: 0901, ma: 10}
questions:
  - {ask: supply, unit: near, expect: {supplied: true}} # 5.4A
  - {ask: supply, unit: far, expect: {supplied: false}} # 6.2B
  - {ask: unit, unit: near, expect: {allowance: 5}} # 6.1B, 6.7B
  - {ask: unit, unit: far, expect: {allowance: 10}} # 6.1B
