format: 1
game: yalu
title: A clean escape
prompt: The 9th bugs out to 0406, and nobody gets a shot at it. In what state does it arrive?
turn: 7
side: Communist
phase: bug-out
phases: 1
map:
  corners: [0101, 0706]
  terrain: {sea: [0101-0206, 0601-0706], rough: [0301, 0501]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0402, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
exercise:
  options:
    - {text: In good order, because: Every bug-out ends in neutralization (9.4.8).}
    - {text: Neutralized only if it fails a morale check, because: There is no roll (9.4.8).}
    - {text: Neutralized, right: true}
  solution: [{do: bug-out, units: [9/2], hexes: [0403, 0404, 0405, 0406]}]
  rules: [9.4.8]
  hints:
    - Running has a price of its own.
