format: 1
game: korea95
title: Who shows first?
prompt: Both sides have guns in reach of this battle. Who **declares support** first?
like: korea95/practice/nothing-vacated
air-points: 0
phases: 1
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 4414, cf: 6, ma: 12, origin: stand-in}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6, origin: stand-in}
  - {id: 1 Art, side: South, type: artillery, size: brigade, hex: 4114, cf: 4, ma: 12, origin: stand-in}
exercise:
  rules: [7.61]
  solution: [{do: attack, units: [1 Inf, 2 Inf], hexes: [4214]}, {do: support, units: [1 Gun]}, {do: support, units: [1 Art]}]
  options:
    - {text: The attacker, right: true}
    - text: The defender
      because: The defender answers what it has seen.
    - text: "Both at once, in secret"
      because: There is a fixed order (7.2).
  explain: So the defender can add just enough to spoil the odds.
  hints:
    - One side has the last word.
