format: 1
game: forgotten-war
title: Two points of Rail Cap
date: 1950-09-15
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C10.04]
  ground: hills
  terrain: {sea: [C01.01-C01.04], open: [C02.02, C02.03, C03.02, C03.03], mountain: [C05.04, C06.04, C06.01, C07.01]}
  routes: {rail: [[C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02, C10.02]]}
  places: {port-4sp: [C02.02], village: [C04.02, C09.02]}
  labels: {C02.02: Port, C09.02: Railhead}
units:
  - {id: Dump, side: UN, nation: us, hex: C02.02, type: supply, sp: 3}
  - {id: 9/2, side: UN, nation: us, hex: C04.02, strength: 6, ar: 3, ma: 3, mode: move}
  - {id: 72Tk, side: UN, nation: us, hex: C02.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6, mode: move}
script:
  - say: In September 1950 the UN has a Rail Cap of 2. A trip starts and ends at **detrainable** hexes, so a train cannot stop in open country.
    play: [{do: rail, units: [Dump], hexes: [C07.02], number: 4}]
    refused: true
  - say: 1 SP to the railhead uses one point. On the multi-track main line it would use half (1.1b).
    play: [{do: rail, units: [Dump], hexes: [C09.02], number: 4}]
  - predict: As cargo, 1 RE counts as 1 SP. What does this infantry regiment use?
    units: [9/2]
    options:
      - {text: 1 point, because: Men pack tighter than vehicles.}
      - {text: ½ point, right: true}
    say: A unit whose Move side has 1 to 6 Leg MP counts half (OCS 4.7b). It must be in Move Mode. It may use half its MP before the trip, and none after.
    play: [{do: rail, units: [9/2], hexes: [C09.02]}]
  - say: The tank battalion is ½ RE with no discount, and takes the last half point. Troops and ammunition compete for the same trains.
    play: [{do: rail, units: [72Tk], hexes: [C09.02]}]
