format: 1
game: inchon
title: Everything in its phase
like: inchon/sequence/day
prompt: In one player-turn, bring 3/5 back to **full strength**, and get **two battalions into 0604**, where the guards now stand. Help is on its way by sea.
phase: supply
replacements: 5
dice: [3]
units:
  - {id: 3/5, side: UN, type: marine, hex: 0403, cf: 4, back-cf: 7, pr: 5, ma: 10, reduced: true}
  - {id: 36/11, side: NKPA, type: security, hex: 0604, cf: 2, pr: 2, ma: 8, steps: 1}
exercise:
  goal:
    - {ask: unit, unit: 3/5, expect: {steps: 2}}
    - {ask: hex, hex: 0604, expect: {control: UN, units: 2}}
  rules: [7.12, 7.2]
  solution:
    - {do: replace, units: [3/5]}
    - {do: move, units: [1/32], hexes: [0303, 0404, 0504]}
    - {do: move, units: [3/5], hexes: [0404, 0504]}
    - done
    - {do: attack, units: [1/32, 3/5], hexes: [0604]}
    - {roll: 3}
    - {do: advance, units: [1/32, 3/5], hexes: [0604]}
  explain: 1/32 landed, marched, fought and advanced in one day. The order of the phases allows it.
  hints:
    - "Rebuilding is offered only in the New Units Phase."
    - "Move both battalions beside the guards before you end movement. Attack with both, then advance with both."
  wrong:
    - play: [done, done, done]
      because: Every phase went by unused, and none of them comes back this turn.
    - play: [{do: replace, units: [3/5]}, done, done]
      because: You ended movement with nobody next to the guards, so there was no attack to make.
