format: 1
game: yalu
title: The pocket
turn: 7
side: UN
phase: morale
phases: 1
show: [communist-zones]
map:
  corners: [0101, 0706]
  terrain: {rough: [0403, 0302, 0303, 0502, 0201], mountain: [0101, 0601, 0701]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3, neutralized: true}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
script:
  - say: Two Chinese divisions have closed every supply line. Both UN units must check morale at the end of the UN player-turn.
    question: {ask: cut-off, side: UN, expect: {hexes: [0403]}}
  - say: The ROK 7th needs <from morale=6> + <from weather-effects=2> − <from terrain=3> = <from morale terrain weather-effects=5>, and rolls an 8. It is neutralized where it stands.
    play: [{roll: 8}]
    question: {ask: morale, unit: ROK7, expect: {number: 5}}
  - predict: The US 9th needs <from morale terrain weather-effects=7>, and rolls an 8 too. It was neutralized already. What now?
    options:
      - {text: No change, because: That is the result of a failed regroup. This is an isolation check.}
      - {text: It is eliminated, right: true}
    say: A pocket can die without a shot being fired at it (15.7).
    play: [{roll: 8}]
    question: {ask: unit, unit: 9/2, expect: {on-map: false}}
