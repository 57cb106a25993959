format: 1
game: forgotten-war
title: One plane
prompt: Option 4.7 is in use. Destroy both Chinese divisions with one mission.
like: forgotten-war/booklet/wider/nuclear-on
dice: [4]
exercise:
  goal:
    - {ask: hex, hex: B05.06, expect: {units: []}}
  solution: [{do: nuke, units: [B-29], hexes: [B05.06]}, {roll: 4}]
  rules: [4.7a, 4.7]
  hints:
    - "Pick the nuclear strike, then the B-29 in Japan, then the hex."
  wrong:
    - play: [{do: nuke, units: [B-29], hexes: [B05.05]}, {roll: 4}]
      because: "A strike destroys all that is in its own hex, and nothing next door (4.7a)."
