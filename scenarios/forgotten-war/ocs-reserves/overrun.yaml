format: 1
game: forgotten-war
title: Tanks down the road
side: Communist
phase: movement
phases: 1
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C01.04, C02.04, C07.04], mountain: [C05.03, C05.04, C04.04], low-hills: [C06.01, C08.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
  places: {communist-source: [C01.02]}
units:
  - {id: Red Dump, side: Communist, nation: nk, hex: C01.02, type: supply, sp: 1}
  - {id: I Corps, side: Communist, nation: nk, hex: C01.03, type: hq, size: corps, throw: 10}
  - {id: 107Tk, side: Communist, nation: nk, hex: C02.02, type: tank, size: battalion, strength: 6, ar: 4, ma: 6}
  - {id: TF Smith, side: UN, nation: us, hex: C04.02, size: battalion, strength: 2, ar: 2, ma: 3}
  - {id: UN Dump, side: UN, nation: us, hex: C07.02, type: supply, sp: 2}
script:
  - say: The tanks pay 1T for fuel, and drive up to the roadblock.
    play: [{do: move, units: [107Tk], hexes: [C03.02]}]
  - say: An **overrun** is an attack made in the middle of a move. It costs **3 MP**, and the usual combat supply (OCS 8.0). As we read it, a mover does not negate the zone that it is in, so that supply must be thrown to it, or come from its stocks.
    play: [{do: overrun, units: [107Tk], hexes: [C04.02]}, default]
  - say: From here it is an ordinary battle. With surprise, the battalion is destroyed. The winners **must** enter the hex, for no more MP.
    play: [{roll: 8}, {roll: 2}, {roll: 8}]
  - predict: The tanks have used <from terrain=3½> of their 6 MP. May they move on?
    options:
      - {text: "Yes", right: true}
      - {text: "No, they have fought", because: An overrun is part of the move.}
    say: They drive on, and could overrun again if they had 3 MP. Only a retreat ends the move.
    play: [{do: move, units: [107Tk], hexes: [C05.02, C06.02, C07.02]}]
  - say: Entering a dump **captures** some of it, by one die (OCS 9.14). A 4 takes half, and the rest burns. Trucks that are not captured flee.
    play: [{roll: 4}]
