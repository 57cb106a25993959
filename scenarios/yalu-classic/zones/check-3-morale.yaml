format: 1
game: yalu-classic
title: Holding out
prompt: The isolated Turks have a morale of <from morale=8>. Rough ground costs them <from terrain=2> MP, and the UN has <from weather-effects=2> air factors. What is the highest roll that passes?
like: yalu-classic/zones/halved
side: UN
phase: morale
units:
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0403, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
questions:
  - {ask: morale, unit: Turks, expect: {number: 8}}
exercise:
  key: number
  rules: [30]
  explain: <from morale=8> + <from weather-effects=2> − <from terrain=2> = <from morale terrain weather-effects=8>.
  hints:
    - Aircraft help, and bad ground hurts.
  wrong:
    - answer: 10
      because: The hex has no road, railroad or coast, so its cost comes off.
    - answer: 12
      because: The cost of the hex is subtracted.
