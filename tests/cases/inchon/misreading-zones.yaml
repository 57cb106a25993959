format: 1
game: inchon
title: What stops a zone, and what a zone stops
map:
  terrain: {urban: [0403, 0707], hill: [0405]}
  hexsides: {han: [0404/0504], minor-river: [0303/0404]}
units:
  - {id: red, side: NKPA, hex: 0404}
  - {id: guns, side: NKPA, type: artillery, hex: 0707}
  - {id: blue, side: UN, hex: 0304, ma: 10}
  - {id: walker, side: UN, hex: 0203, ma: 10}
questions:
  - {ask: zoc, side: NKPA, expect: {hexes: [0303, 0304, 0405, 0503, 0607, 0608, 0706, 0708, 0807, 0808]}} # 5.1A, 5.2
  - {ask: move, unit: blue, path: [0303], expect: {legal: false}} # 5.3B: not from zone to zone
  - {ask: move, unit: blue, path: [0204], expect: {legal: true}} # 5.3B: but it may leave
  - {ask: move, unit: walker, path: [0303, 0302], expect: {legal: false}} # 5.1C, 5.3A: blue's zone is no help
  - {ask: move, unit: walker, path: [0204, 0304, 0305], expect: {legal: false}} # 5.4B: nor is blue itself
