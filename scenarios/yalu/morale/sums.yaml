format: 1
game: yalu
title: Hills and roads
turn: 7
free: true
map:
  corners: [0101, 0805]
  terrain: {mountain: [0201, 0202, 0302, 0301, 0604, 0704, 0603], rough: [0102, 0401, 0203, 0504, 0705, 0804]}
  routes: {road: [[0601, 0602, 0603, 0604, 0605]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38, neutralized: true}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0704, cf: 3, neutralized: true}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0603, cf: 3, neutralized: true}
script:
  - say: The Chinese division starts from <from morale=8>. This weather gives the UN <from weather-effects=1> defensive air unit, and the mountain **adds** its <from terrain=3> MP.
    question: {ask: morale, unit: 112, expect: {number: 10}}
  - say: The US 9th starts from <from morale=7> and adds <from weather-effects=2> offensive air units, flown or not. Its mountain **takes off** <from terrain=4>.
    question: {ask: morale, unit: 9/2, expect: {number: 5}}
  - predict: The 23rd is in the mountains too, but on a road. What is its number?
    options:
      - {text: <from morale terrain weather-effects=5>, because: The road changes things.}
      - {text: <from morale terrain weather-effects=8>, because: "The hex counts as nothing at all, and not as <from terrain=1> MP."}
      - {text: <from morale terrain weather-effects=9>, right: true}
    say: A road, railroad or coast counts 0, whatever else is in the hex.
    question: {ask: morale, unit: 23/2, expect: {number: 9}}
