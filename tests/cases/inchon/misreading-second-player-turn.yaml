format: 1
game: inchon
title: What is left to each side in the NKPA player-turn
side: NKPA
phase: combat
air-points: 6
map:
  places: {kimpo-airfield: [0801], suwon-airfield: [0108]}
control: {UN: [0108], NKPA: [0801]}
units:
  - {id: red, side: NKPA, hex: 0404, moved: true}
  - {id: blue, side: UN, hex: 0403}
  - {id: beaten, side: UN, hex: 0405, fought: true}
  - {id: fresh, side: UN, type: artillery, hex: 0202, range: 5}
  - {id: fired, side: UN, type: artillery, hex: 0202, range: 5, fired: true}
questions:
  - {ask: air, expect: {left: 6, next-turn: 25}} # 12.3: 20, and 5 for Suwon
  - {ask: attack, attackers: [red], targets: [0403], defence-support: [fresh], expect: {legal: true}} # 10.1A, 11.2B
  - {ask: attack, attackers: [red], targets: [0403], defence-support: [fired], expect: {legal: false}} # 11.1
  - {ask: attack, attackers: [red], targets: [0405], expect: {legal: false}} # 10.3B
