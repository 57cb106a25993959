format: 1
game: yalu
title: One week in January
turn: 7
side: Communist
phase: weather
phases: 16
asp: 0
map:
  corners: [0101, 0806]
  terrain: {rough: [0201, 0301, 0102, 0601, 0701, 0106], mountain: [0101, 0801]}
  routes: {road: [[0401, 0402, 0403, 0404, 0405, 0406]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0404, cf: 3}
  - {id: US25, side: UN, nation: US, hex: 0606, cf: 10}
script:
  - say: A turn opens with one die for the **weather**, which holds for both sides. The strip over the map ticks off phases, and marks the next one that needs you.
    play: [{roll: 2}]
  - say: The Communists check **supply**, and then take **reinforcements**. These include attack supply points (ASP), which pay for attacks.
    play: [{roll: 3}]
  - say: Now they **move**. Two divisions come down the road to face the US 9th Regiment.
    play: [{do: move, units: [112, 113], hexes: [0402, 0403]}, done]
  - predict: The Chinese are in place. What comes next?
    options:
      - {text: They declare their attacks, because: The UN gets a say first.}
      - {text: The UN may run away, right: true}
    say: In the **Bug-out Phase** the UN may pull units out, without knowing which will be attacked (9.4). The 9th stays.
    play: [done]
  - say: Combat has three steps. First every attack is **designated**.
    play: [{do: attack, units: [112, 113], hexes: [0404]}, done]
  - predict: Who rolls first?
    options:
      - {text: The attacker, because: Not in this game.}
      - {text: The defender, right: true}
    say: "**Defensive fire** comes before the assault. The 9th shoots at one division, and misses."
    play: [{do: fire, units: [9/2], hexes: [0403]}, {do: target, units: [112]}, support, {roll: 8}]
  - say: Then the attackers **assault**, and miss too. Nobody needs the **Morale Phase**, so the Communist half is over.
    play: [{do: fire, units: [112, 113], hexes: [0404]}, {roll: 9}]
  - say: The UN has no Supply Phase. It opens with **bombardment**, and its aircraft neutralize the 112th.
    play: [{do: bombard, hexes: [0403], number: 2}, {roll: 1}, {roll: 5}]
  - say: UN **reinforcements** come next, with a roll to see whether General Ridgway takes over (18.1). Then the UN **moves**.
    play: [{roll: 2}, {do: move, units: [US25], hexes: [0605, 0505, 0504]}, done]
  - say: UN **combat** has the same three steps, but no bug-out before it. This week the UN declines to attack.
    play: [done]
  - say: Last comes the UN **Morale Phase**. Only now do UN units trace supply.
    question: {ask: supply, unit: 9/2, expect: {supplied: true}}
