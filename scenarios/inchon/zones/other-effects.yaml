format: 1
game: inchon
title: Zones against supply and retreat
free: true
show: [nkpa-zones]
map:
  corners: [0101, 0805]
  terrain: {hill: [0301, 0401, 0501, 0505, 0405]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {inchon: [0103]}
  labels: {0103: Inchon}
control: {UN: [0103]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0402, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0405, cf: 4, pr: 3, ma: 8}
script:
  - say: 1/5 has pushed ahead, and two red zones now meet behind it. Its **supply line** to the port cannot pass through them.
    question: {ask: supply, unit: 1/5, expect: {supplied: false, cites: 5.5}}
  - say: Nor could it **retreat** that way after losing a battle. A unit with nowhere to go takes losses instead (5.6B).
    question: {ask: retreat, unit: 1/5, path: [0404], expect: {open: false}}
  - predict: 2/5 comes up into 0404. A friend did nothing for movement. Does it reopen the supply line?
    hexes: [0404]
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: Here the rule differs from movement.}
    say: For **supply and retreat**, a friend in the hex cancels the zone there. The game calls that negating it (5.4A).
    play: [{do: move, units: [2/5], hexes: [0303, 0404]}]
    question: {ask: supply, unit: 1/5, expect: {supplied: true, cites: 5.4A}}
  - say: A zone never captures anything. Red's zone now covers the port, but the UN still holds it (5.8).
    play: [{do: put, units: [1/22], hexes: [0203]}]
    question: {ask: hex, hex: 0103, expect: {control: UN, cites: 5.8}}
