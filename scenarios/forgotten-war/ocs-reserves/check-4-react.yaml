format: 1
game: forgotten-war
title: Plug the gap
prompt: It is your Reaction Phase, as the UN. Get a regiment into the village before the attack falls. **Release** it, then choose **Move**.
side: Communist
phase: reaction
phases: 1
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C01.04, C02.04, C04.03], low-hills: [C06.01, C08.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
  places: {village: [C04.02]}
units:
  - {id: NK 1, side: Communist, nation: nk, hex: C03.02, size: division, steps: 4, strength: 16, ar: 3, ma: 3}
  - {id: TF Smith, side: UN, nation: us, hex: C04.02, size: battalion, strength: 2, ar: 2, ma: 3}
  - {id: 35/25, side: UN, nation: us, hex: C06.03, strength: 6, ar: 3, ma: 3, marker: reserve}
  - {id: 27/25, side: UN, nation: us, hex: C07.02, strength: 6, ar: 4, ma: 3, marker: reserve}
exercise:
  goal:
    - {ask: stack, hex: C04.02, expect: {re: 3/2}}
  solution: [{do: release, units: [27/25]}, {do: move, units: [27/25], hexes: [C06.02, C05.02, C04.02]}]
  rules: [OCS 7.0, OCS 5.7]
  explain: The farther regiment arrives, because it is on the road.
  hints:
    - "A released reserve has half its MP: <from ma=1½>."
  wrong:
    - play: [{do: release, units: [35/25]}, {do: move, units: [35/25], hexes: [C05.03, C04.02]}]
      because: Across country that is <from terrain=2> MP, and in Reaction the 35th has <from ma=1½>.
