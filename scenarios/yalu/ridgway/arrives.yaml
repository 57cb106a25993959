format: 1
game: yalu
title: A change of command
turn: 4
side: UN
phase: reinforcement
phases: 2
map:
  corners: [0101, 0705]
  terrain: {rough: [0101, 0201, 0302, 0601], mountain: [0701]}
  routes: {road: [[0401, 0402, 0403, 0404, 0405]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
script:
  - say: It is December III. From now on the UN rolls one die each turn, along with its reinforcements (18.1).
  - say: A **6**. General Walker is killed, and Ridgway takes over. Any other roll would have meant trying again next turn.
    play: [{roll: 6}]
  - predict: A second die decides whether he makes the troops harder to hit. Which roll does the UN **not** want?
    options:
      - {text: A 1, because: Anything from 1 to 5 is good.}
      - {text: Another 6, right: true}
    say: It is a 2, so for the rest of the game Communist attacks on US and UK units add 1 (18.2).
    play: [{roll: 2}]
    question: {ask: attack, attackers: [112, 113], targets: [0403], expect: {drm: 1}}
