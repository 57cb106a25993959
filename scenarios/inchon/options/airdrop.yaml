format: 1
game: inchon
title: The 187th jumps
options: [16.2]
turn: 3
phase: movement
phases: 1
map:
  corners: [0101, 0806]
  terrain: {deep-sea: [0101-0106, 0201, 0206], hill: [0701, 0801, 0705], urban: [0803]}
  routes: {road: [[0203, 0303, 0404, 0504, 0604, 0703, 0803], [0504, 0503]]}
  places: {kimpo-airfield: [0503]}
  labels: {0503: Kimpo}
units:
  - {id: 1/107S, side: NKPA, type: security, hex: 0604, cf: 3, pr: 2, ma: 8}
schedule:
  - name: The 187th Airborne
    by: airfield
    turn: 2
    units:
      - {id: 1/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0503, cf: 4, pr: 4, ma: 10}
      - {id: 2/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0503, cf: 4, pr: 4, ma: 10}
      - {id: 3/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0503, cf: 4, pr: 4, ma: 10}
script:
  - say: With 16.2 the 187th need not wait for an airfield. In a Movement Phase, name **a hex for each battalion**, each within two hexes of another. Enemy zones are allowed, but enemy units are not.
    play: [{do: airdrop, hexes: [0503, 0402, 0202]}]
    hexes: [0503, 0402, 0202]
  - say: Each rolls in turn, and lands on target on a 1 to 5. The first two do, and Kimpo is taken.
    play: [{roll: 2}, {roll: 5}]
  - predict: The third, over 0202, rolls a **6** and drifts. A second die sends it north, to 0201. What happens to it?
    hexes: [0202, 0201]
    options:
      - {text: It loses a step, because: Worse.}
      - {text: It rolls again, because: There is no second chance.}
      - {text: It is eliminated, right: true}
    say: The sea destroys it, so keep off the shore. Had it come down on an enemy, it would have attacked at once, alone, and unless it won, retreated a hex on top of its result.
    play: [{roll: 6}, {roll: 1}, next]
  - say: The drop is the survivors' whole move. They are in supply this turn, and may attack (16.2E).
    play: [{do: move, units: [2/187], hexes: [0403]}]
    refused: true
