format: 1
game: inchon
title: First things first
like: inchon/victory/check-2-points
prompt: Seoul is worth **<from turn-track=12>** today, and the UN needs one more of its hexes. It has 5 for Kimpo, and nothing else. End the game with a **UN victory**.
phase: movement
phases: 1
units:
  - {id: 1/5, side: UN, type: marine, hex: 0702, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0703, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0802, cf: 7, pr: 5, ma: 10}
  - {id: 1/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0402, cf: 4, pr: 4, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0706, cf: 5, pr: 3, ma: 8}
exercise:
  goal:
    - {ask: victory, expect: {over: true, winner: UN}}
  rules: [15.3, 15.4]
  solution: [{do: move, units: [1/187], hexes: [0301, 0201, 0101]}, {do: move, units: [3/5], hexes: [0803]}]
  explain: Kimpo stays yours when the 187th leaves. Both northern hexes bring <from turn-track=21>, and only then is it safe to take the city.
  hints: [<from turn-track=17> points lose. Nothing moves once Seoul falls., The 187th can pass through two objectives in one move.]
  wrong:
    - play: [{do: move, units: [3/5], hexes: [0803]}]
      because: The game ended the instant that Seoul fell, with only <from turn-track=17> points (15.3C).
