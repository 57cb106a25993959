format: 1
game: yalu
title: A looser set-up
turn: 1
side: UN
phase: un-set-up
phases: 2
show: [un-zones]
map:
  corners: [0101, 0806]
  terrain: {mountain: [0401, 0402, 0501], rough: [0301, 0302, 0502, 0601, 0403]}
  places: {staging-1: [0301-0501]}
units:
  - {id: US2, side: UN, nation: US, hex: 0203, cf: 10}
  - {id: ROK7, side: UN, nation: ROK, hex: 0603, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38, areas: 1}
options: [22.1]
script:
  - say: A lane runs between these two divisions' zones.
    hexes: [0402, 0403, 0404, 0405]
  - predict: Is there an optional rule that lets the UN close it before play?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: Option 22.1 lets a unit start one hex from its place. Two more options let US divisions start as regiments (22.2, 22.3).
    play: [{do: shift, units: [ROK7], hexes: [0504]}]
