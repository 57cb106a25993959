format: 1
game: forgotten-war
title: Paying it back
side: Communist
phase: movement
phases: 4
map:
  corners: [C01.01, C06.04]
  terrain: {hills: [C01.04, C02.04, C03.04, C04.02], mountain: [C01.01, C02.01]}
  places: {communist-source: [C01.03]}
control: {Communist: [C01.03]}
units:
  - {id: Dump, side: Communist, nation: nk, hex: C01.02, type: supply, sp: 1}
  - {id: NK 766, side: Communist, nation: nk, hex: C03.02, strength: 5, ar: 3, ma: 3}
  - {id: NK 886, side: Communist, nation: nk, hex: C03.03, strength: 3, ar: 2, ma: 3, stocks: low}
  - {id: NK 549, side: Communist, nation: nk, hex: C04.03, strength: 3, ar: 3, ma: 3, stocks: low}
  - {id: 19/24, side: UN, nation: us, hex: C05.02, strength: 5, ar: 2, ma: 3}
script:
  - say: Next turn you bring up 1 SP, meaning to attack with it. But the Supply Phase comes before the Combat Phase.
    units: [Dump]
  - predict: Two regiments are Low. How much of the 4T is left for your attack?
    options:
      - {text: "4T, if I put off refilling", because: Refilling is compulsory.}
      - {text: 2T, because: "Each level costs 2T, though it stood in for only 1T."}
      - {text: Nothing, right: true}
    say: Units **must** refill from any supply in reach, at **2T a level** (OCS 12.10e). A division pays that for each RE. Even supply that is too little to help is used up.
    play: [done]
