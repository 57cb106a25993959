format: 1
game: yalu
title: Drawing fire
side: Communist
phase: bug-out
phases: 2
show: [communist-zones]
map:
  corners: [0101, 0807]
  terrain: {rough: [0201, 0302, 0602, 0701], mountain: [0101, 0301, 0401]}
units:
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0403, cf: 3}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 38}
script:
  - say: Units run one at a time, and the Turks go first. The 113th must decide now, as they enter 0404 (9.4.5).
    play: [{do: bug-out, units: [Turks], hexes: [0404, 0405, 0406, 0407]}]
  - predict: "It fires at <from cf=3:1> and rolls 7, which is <result=NR>: neutralized and retreat. Where do the Turks end up?"
    options:
      - {text: Two hexes further back, because: This NR has no retreat.}
      - {text: "In 0404, where they were hit", right: true}
      - {text: "Destroyed, being neutralized twice", because: The bug-out does not neutralize them a second time.}
    say: A runner that is hit **stops there**, neutralized once (9.4.7).
    play: [{do: fire, units: [113], hexes: [0404]}, {roll: 7}, next]
  - say: The US 2nd must take the same path. The 113th has had its one shot, so the division passes unharmed.
    play: [{do: bug-out, units: [US2], hexes: [0404, 0405, 0406, 0407]}]
