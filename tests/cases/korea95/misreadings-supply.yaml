format: 1
game: korea95
title: What is a source, and a line that passes the enemy
map:
  corners: [4410, 5622]
  routes: {road: [[4610, 4611, 4612, 4613, 4614, 4615, 4616, 4617]]}
  places: {south-urban: [4610], south-city: [4421], north-city: [5610], north-urban: [5622], port: [4821, 5610]}
units:
  - {id: far, side: South, hex: 4617}
  - {id: picket, side: North, hex: 4712}
  - {id: outran, side: North, hex: 4618, cf: 5, fed: true}
questions:
  # 6.1: only an occupied hex cuts a line.
  - {ask: supply, unit: far, expect: {supplied: true}}
  # 6.21, 6.22: no city is a source, and no port is one for the North.
  - {ask: sources, side: South, expect: {hexes: [4610, 4821]}}
  - {ask: sources, side: North, expect: {hexes: [5622]}}
  # 6: supplied for its move, but not at the instant of combat.
  - {ask: attack, attackers: outran, targets: 4617, expect: {attack: 5/2}}
