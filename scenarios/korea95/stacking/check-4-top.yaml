format: 1
game: korea95
title: Pick the leader
prompt: It is the Adjustment Phase. Arrange the stack so that its attack on 31R, in the open, gets the best modifier.
phase: adjustment
phases: 1
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 4314, cf: 3, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4314, cf: 3, ma: 16}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4314, cf: 2, ma: 16}
  - {id: 31R, side: South, type: semi-motorized, hex: 4214, cf: 8, ma: 12, reserve: true}
exercise:
  goal: [{ask: attack, attackers: [1 Cdo, 1 Mz, 1 Tk], targets: [4214], expect: {drm: 2}}]
  solution: [{do: top, units: [1 Tk]}]
  rules: [5.4, 7.33]
  explain: On our chart, against infantry in the open, commandos get −<from unit-types=1>, mechanized troops +<chart unit-types open-mechanized infantry=1> and armor +<chart unit-types open-armor infantry=2>.
  hints:
    - Look at the chart above. Which kind of troops does best against infantry in the open?
  wrong:
    - play: [{do: top, units: [1 Mz]}]
      because: Mechanized troops get +<chart unit-types open-mechanized infantry=1> here. The weakest unit in the stack does better.
