format: 1
game: inchon
title: Whose hex is it?
phase: movement
phases: 6
map:
  corners: [0101, 0805]
  terrain: {deep-sea: [0101-0105], urban: [0203, 0803], hill: [0601, 0701, 0405, 0505]}
  routes: {road: [[0203, 0303, 0403, 0502, 0602, 0702, 0803]]}
  places: {inchon: [0203], airfield: [0403]}
  labels: {0203: Inchon, 0403: Airfield}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 1/107S, side: NKPA, type: security, hex: 0705, cf: 3, pr: 2, ma: 8}
script:
  - predict: At the start the NKPA controls every hex (3.4B). Now 1/5 steps up beside the empty airfield. Whose is it?
    hexes: [0403]
    options:
      - {text: "The UN's, since its zone covers it", because: A zone never takes a hex (5.8).}
      - {text: "Still the NKPA's", right: true}
    say: It takes boots on the ground. A hex changes hands only when a ground unit **enters** it.
    play: [{do: move, units: [1/5], hexes: [0303]}]
    question: {ask: hex, hex: 0403, expect: {control: NKPA}}
  - predict: 1/5 marches across the airfield without stopping, and on to 0702. Whose is the airfield now?
    hexes: [0403]
    options:
      - {text: "The UN's", right: true}
      - {text: "The NKPA's, since no one stayed", because: Control needs no garrison.}
    say: Control passes the instant that a unit enters, and stays when it leaves (3.4A).
    play: [{do: move, units: [1/5], hexes: [0403, 0502, 0602, 0702]}]
    question: {ask: hex, hex: 0403, expect: {control: UN}}
  - say: It stays only until the enemy walks in. Red slips behind the Marines, and has the airfield back without a shot.
    play: [done, done, {do: move, units: [1/107S], hexes: [0605, 0504, 0404, 0403]}]
    question: {ask: hex, hex: 0403, expect: {control: NKPA}}
