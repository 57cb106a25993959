format: 1
game: yalu
title: Closing the gap
turn: 1
side: UN
phase: un-set-up
phases: 1
options: [22.1]
show: [un-zones]
map:
  corners: [0101, 0806]
  terrain: {mountain: [0401, 0402, 0501], rough: [0301, 0302, 0502, 0601, 0403]}
  places: {city: [0706]}
units:
  - {id: US2, side: UN, nation: US, hex: 0203, cf: 10}
  - {id: ROK7, side: UN, nation: ROK, hex: 0603, cf: 4}
  - {id: Hun, side: UN, nation: US, type: garrison, size: battalion, hex: 0706, cf: 2, ma: 0}
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
script:
  - say: In the standard set-up a lane runs between these two divisions' zones.
    hexes: [0402, 0403, 0404, 0405]
  - say: With option 22.1, each UN unit may start one hex from its listed place. That closes the lane.
    play: [{do: shift, units: [ROK7], hexes: [0504]}]
  - say: One hex is the most, counted from the listed place.
    play: [{do: shift, units: [ROK7], hexes: [0404]}]
    refused: true
  - say: Garrisons never shift.
    play: [{do: shift, units: [Hun], hexes: [0705]}]
    refused: true
