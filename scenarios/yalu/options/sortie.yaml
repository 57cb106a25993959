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
  - say: A clear January week. On our chart the UN would have <from weather-effects=3> defensive air units and <from weather-effects=4> offensive ones.
    play: [{roll: 1}]
    question: {ask: weather, expect: {defensive-air: 3, offensive-air: 4}}
  - predict: The Communists roll a 6, and their fighters come up. Which allowance suffers?
    options:
      - {text: The defensive one, because: The sortie lasts for the whole turn.}
      - {text: Both, right: true}
    say: Each is halved, rounding up, to <from weather-effects=2>. Morale checks use the smaller numbers too.
    play: [{roll: 6}]
    question: {ask: weather, expect: {defensive-air: 2, offensive-air: 2}}
