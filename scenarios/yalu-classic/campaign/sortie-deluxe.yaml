format: 1
game: yalu
title: The Chinese Air Force
turn: 7
side: Communist
phase: weather
phases: 4
options: [22.4]
map:
  corners: [0101, 0604]
  terrain: {rough: [0302, 0201, 0401], mountain: [0501]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0303, cf: 10}
script:
  - say: One die and the month set the weather (4.1.1). On our chart this gives the UN <from weather-effects=3> air units for defence, and **another** <from weather-effects=4> for attack (12.3.1).
    play: [{roll: 1}]
    question: {ask: weather, expect: {defensive-air: 3, offensive-air: 4}}
  - predict: The optional rule is on, and the Communists roll a 6. How much of its <from weather-effects=4> can the UN still attack with?
    options:
      - {text: <from weather-effects=2>, right: true}
      - {text: <from weather-effects=3>, because: That is the Classic rule.}
    say: A sortie **halves** both allowances (22.4).
    play: [{roll: 6}]
    question: {ask: weather, expect: {defensive-air: 2, offensive-air: 2}}
