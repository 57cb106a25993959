format: 1
game: forgotten-war
title: A strategic bomber, and then a plane that may attack ships
side: Communist
phase: movement
segment: barrage
rolls: false
map:
  corners: [C01.01, C06.05]
  terrain: {sea: [C01.01-C06.01]}
markers: {air-base-1: [C03.04]}
control: {Communist: [C03.04]}
units:
  - {id: heavy, side: Communist, hex: C03.04, type: aircraft, role: strategic, strength: 9, range: 20}
  - {id: light, side: Communist, hex: C03.04, type: aircraft, role: tactical, strength: 3, range: 20}
  - {id: ship, side: UN, hex: C03.01, type: sag, protection: 2}
script:
  - {say: Never., play: [{do: bomb-ships, units: [heavy], hexes: [C03.01]}], refused: true}
  - {say: This one may., play: [{do: bomb-ships, units: [light], hexes: [C03.01]}]}
