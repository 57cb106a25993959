format: 1
game: inchon
title: Who may retreat, and which way
map:
  places: {airfield: [0401]}
control: {UN: [0401]}
units:
  - {id: guns, side: UN, type: artillery, hex: 0404, ma: 10, shocked: true}
  - {id: friend, side: UN, hex: 0504}
  - {id: red, side: NKPA, hex: 0405}
  - {id: battery, side: NKPA, type: coastal-artillery, hex: 0808, ma: 0}
questions:
  - {ask: retreat, unit: guns, path: [0403], expect: {legal: true}} # 10.11B: north, to the airfield
  - {ask: retreat, unit: guns, path: [0303], expect: {open: true, legal: false}}
  - {ask: retreat, unit: guns, path: [0304], expect: {open: false}} # 10.10B
  - {ask: retreat, unit: guns, path: [0504], expect: {open: true}} # 5.4A
  - {ask: retreat, unit: battery, path: [0807], expect: {open: false}} # 10.8B
