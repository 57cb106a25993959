format: 1
game: forgotten-war
title: A rearguard
side: Communist
phase: movement
phases: 2
map:
  corners: [C01.01, C06.04]
  terrain: {hills: [C04.02, C04.03, C04.04], mountain: [C04.01, C05.04]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02]]}
  places: {communist-source: [C01.02]}
units:
  - {id: NK 9, side: Communist, nation: nk, hex: C04.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: 27/25, side: UN, nation: us, hex: C06.02, strength: 6, ar: 4, ma: 3}
breakdowns:
  - {id: NK Brk, side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true}
script:
  - say: As it starts to move, advance or retreat, an infantry division may shed any step but its last. The regiment costs no MP, and cannot have a better action rating.
    play: [{do: detach, units: [NK 9]}]
  - say: The regiment holds the pass while the division falls back.
    play: [{do: move, units: [NK 9], hexes: [C03.02, C02.02]}]
  - predict: With what strength would the <from strength=12>-<from ar=3>-<from ma=3> division now attack?
    options:
      - {text: <from strength=8>, because: Strength does not fall step by step.}
      - {text: <from strength=6>, right: true}
      - {text: <from strength=12>, because: A shed step is marked like a lost one.}
    say: At half, as after any loss. If the two end a phase together in the same state, the division must take the regiment back (OCS 20.0d).
    question: {ask: unit, unit: NK 9, expect: {attack: 6, defence: 12}}
