format: 1
game: forgotten-war
title: Two into one
side: Communist
phase: reinforcement
phases: 1
rolls: false
map:
  corners: [C01.01, C05.03]
  terrain: {hills: [C01.03, C05.01], low-hills: [C02.03]}
units:
  - {id: NK 2, side: Communist, nation: nk, hex: C02.02, size: division, steps: 3, lost: 1, strength: 12, ar: 3, ma: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C02.02, size: division, steps: 3, lost: 2, strength: 12, ar: 3, ma: 3}
  - {id: NK 10, side: Communist, nation: nk, hex: C02.02, size: division, steps: 3, lost: 2, strength: 12, ar: 2, ma: 3}
script:
  - say: Three worn divisions, and each attacks at half strength. In your Reinforcement Phase two can **consolidate**, with no Repls and no HQ (OCS 13.9).
    question: {ask: unit, unit: NK 2, expect: {attack: 6}}
  - say: They must be in one hex, and have **the same values on both sides**. The 10th's action rating is lower.
    play: [{do: consolidate, units: [NK 2, NK 10]}]
    refused: true
  - say: The 9th is the 2nd's twin. It gives up its step and goes to the dead pile, and the 2nd is whole again. Neither may be DG, Low or Exhausted.
    play: [{do: consolidate, units: [NK 2, NK 9]}]
    question: {ask: unit, unit: NK 2, expect: {attack: 12, steps: 3}}
