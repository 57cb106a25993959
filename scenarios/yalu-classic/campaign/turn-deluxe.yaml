format: 1
game: yalu
title: The first week
turn: 1
side: Communist
phase: movement
phases: 7
map:
  corners: [0101, 0705]
  terrain: {rough: [0101, 0201, 0302, 0601], mountain: [0701, 0702]}
  routes: {road: [[0401, 0402, 0403, 0404, 0405]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
script:
  - say: Deluxe opens a week later, on **November IV**, and runs for 25. Its first weather is the same fixed 3 (4.3).
  - say: The Communists skip this first turn's supply check (21.5), and have taken their new units. Now they march. The strip over the map shows the rest of their half.
    play: [{do: move, units: [112, 113], hexes: [0402]}]
  - predict: Does the Communist player-turn end with a Morale Phase?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: Neutralized Communists roll to recover after combat, in a Morale Phase of their own (15.1).
  - say: "The Communists decline to attack. The UN's half has the same order in both editions: bombardment, new units, movement, combat and morale."
    play: [done, done]
