format: 1
game: forgotten-war
title: Make one whole
prompt: You have no Repls. Bring the 2nd Division back to full strength.
side: Communist
phase: reinforcement
phases: 1
rolls: false
map:
  corners: [C01.01, C05.03]
units:
  - {id: NK 2, side: Communist, nation: nk, hex: C02.02, size: division, steps: 4, lost: 2, strength: 16, ar: 3, ma: 3}
  - {id: NK 3, side: Communist, nation: nk, hex: C02.02, size: division, steps: 4, lost: 2, strength: 16, ar: 3, ma: 3, stocks: low}
  - {id: NK 4, side: Communist, nation: nk, hex: C02.02, size: division, steps: 4, lost: 2, strength: 16, ar: 3, ma: 3, oos: true}
exercise:
  goal:
    - {ask: unit, unit: NK 2, expect: {steps: 4}}
  solution:
    - {do: consolidate, units: [NK 2, NK 4]}
  rules: [OCS 13.9]
  explain: Being out of supply is no bar to consolidating. Low stocks are.
  hints:
    - Pick the division that stays first, and then one that is neither DG, Low nor Exhausted.
  wrong:
    - {play: [{do: consolidate, units: [NK 4, NK 2]}], because: "The first one picked stays. That made the 4th whole, and the 2nd is gone (OCS 13.9)."}
