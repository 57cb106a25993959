format: 1
game: yalu
title: A grey week's missions
turn: 18
weather: overcast
side: UN
phase: bombardment
phases: 1
asp: 5
map:
  corners: [0101, 0805]
  terrain: {sea: [0701-0805], mountain: [0301, 0401], rough: [0202, 0302, 0402]}
  routes: {rail: [[0201, 0202, 0203, 0204, 0205]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0201, cf: 5, army: 38}
  - {id: BB, side: UN, nation: US, type: bb, hex: 0703, cf: 3}
  - {id: DD, side: UN, nation: US, type: dd, hex: 0705, cf: 1}
script:
  - predict: Under cloud, one air factor raids the Communists' supplies, and rolls a 2. Does it destroy an ASP?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: Unless it is Sunny, only a 1 does (13.6.2).
    play: [{do: raid, number: 1}, {roll: 2}]
  - predict: Another strikes the railroad. Is it sure to break it?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: As we read it, no roll is needed. The break lasts for one Communist move (13.7.3).
    play: [{do: cut-rail, hexes: [0203], number: 1}]
  - predict: May the destroyer now sail up the coast?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: Ships may move before or after the missions (12.2.3).
    play: [{do: sail, units: [DD], hexes: [0702]}]
    units: [DD]
  - say: The battleship shells the 112th with its <from cf=3> factors. On our stand-in table a <from bombardment=1> only neutralizes it.
    play: [{do: bombard, units: [BB], hexes: [0503]}, default, {roll: 1}]
