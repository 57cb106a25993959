format: 1
game: yalu
title: When does it bite?
prompt: The Communists have just moved, and cut off the ROK 7th. When will it be marked isolated, if nothing changes?
side: Communist
phase: bug-out
show: [communist-zones]
map:
  corners: [0101, 0705]
  terrain: {rough: [0201, 0302, 0202, 0605]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 38}
questions:
  - {ask: supply, unit: ROK7, expect: {supplied: false}}
exercise:
  options:
    - {text: At once, because: Supply is checked at one fixed point of the turn for each side.}
    - {text: As the UN player-turn opens, because: That is the Communist pattern. The UN opens with bombardment.}
    - {text: "In the UN Morale Phase, after it has moved and fought", right: true}
  rules: [5.3.1, 5.1.1]
  hints:
    - Only one side has a Supply Phase.
