format: 1
game: yalu
title: Too late?
prompt: In the UN Movement Phase, the artillery has driven up next to the 112th. When can it first bombard that division?
side: UN
phase: movement
map:
  corners: [0101, 0705]
  terrain: {rough: [0201, 0302, 0202, 0303]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0403, cf: 2}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
questions:
  - {ask: bombard, target: 0303, support: [ART1]}
exercise:
  options:
    - {text: "Now, as it arrives", because: Nothing may be done outside its own phase (3.2).}
    - {text: In this turn's Combat Phase, because: There it can only support the regiment's fire.}
    - {text: "Next turn, after the Communists have had their move", right: true}
  rules: [3.1, 13.5.1]
  hints:
    - Where does bombardment come in the UN's half of the turn?
