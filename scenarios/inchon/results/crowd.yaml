format: 1
game: inchon
title: No room at the back
phase: combat
air-points: 0
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0802]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0604, 0704, 0805]]}
  places: {inchon: [0103]}
  labels: {0103: Inchon}
control: {UN: [0103]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0504, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0403, cf: 3, pr: 3, ma: 8}
  - {id: 1/70, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 2/70, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
script:
  - say: The attack on 0403 gives <result=1/1>, and red chooses to retreat. The way to supply leads into 0503, where two battalions already stand.
    play: [{do: attack, units: [1/5, 2/5], hexes: [0403]}, {roll: 6}, fall-back]
  - predict: A hex holds three battalions. What do the two retreating ones do?
    hexes: [0503]
    options:
      - {text: Both squeeze in, because: Stacking is checked when a retreat ends.}
      - {text: "One goes in, and one stays where it is", because: Every unit must go the full distance.}
      - {text: "One goes in, and one goes to the hex beside it", right: true}
    say: This is the only time that a stack **splits**. Both still retreat in full, and end as close together as they can (10.12).
    play: [{do: retreat, units: [1/22, 2/22], hexes: [0503]}, {do: split, units: [2/22], hexes: [0502]}]
  - say: The Marines pay their <result=1> with a step, and choose not to advance.
    play: [{do: lose, units: [1/5]}, hold]
  - predict: Now 3/5 attacks 0503. It holds 1/70, 2/70 and the newly arrived 1/22, each with CF <from cf=4>. What is the defence?
    hexes: [0503]
    options:
      - {text: "<from cf=12>", because: 1/22 has already been beaten in this phase.}
      - {text: "<from cf=8>", right: true}
    say: A unit that has just retreated **adds nothing**, yet shares the new result (10.13).
    question: {ask: attack, attackers: [3/5], targets: [0503], expect: {defence: 8, cites: 10.13}}
