format: 1
game: forgotten-war
title: The Intervention Force deploys
side: Communist
phase: reinforcement
opened: true
date: 1950-10-08
china: intervened
infiltration: 2
rolls: false
map:
  corners: [A01.01, A03.06]
  ground: hills
  places: {china: [A01.06, A02.06, A03.06]}
infiltrating:
  - {id: a, side: Communist, nation: china}
script:
  - {say: Too deep., play: [{do: place, hexes: [A02.02]}], refused: true}
  - {say: In reach., play: [{do: place, hexes: [A02.04]}]}
