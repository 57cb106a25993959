format: 1
game: inchon
title: Mines on the road
options: [16.7]
like: inchon/options/rivalry
phase: movement
phases: 1
markers: {mines: [0303]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0102, cf: 7, pr: 5, ma: 10}
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0102, cf: 4, pr: 3, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0704, cf: 5, pr: 3, ma: 8}
script:
  - say: With 16.7 red secretly notes **four mined hexes** before play. We show you this one. The UN player would see nothing.
    hexes: [0303]
  - predict: Two battalions run into it, and each makes a shock check. The Marines (PR <counter 1/5 pr=5>) and the Koreans (PR <from pr=3>) both roll a 4. Who may march on?
    units: [1/5, 1/1K]
    options:
      - {text: Both, because: A roll above the PR shocks.}
      - {text: Only the Marines, right: true}
      - {text: Neither, because: Mines stop only those who fail.}
    say: A unit that fails is shocked, and stops. The roll is +1 with an NKPA unit next door, and −1 with an engineer in the stack (16.7B).
    play: [{do: move, units: [1/5, 1/1K], hexes: [0203, 0303, 0403]}, {roll: 4}, {roll: 4}]
  - say: The Marines go on. Each minefield works **once**, so the road is now safe (16.7F).
    play: [{do: move, units: [1/5], hexes: [0403, 0503]}]
