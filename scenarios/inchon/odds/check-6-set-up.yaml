format: 1
game: inchon
title: Set up the attack
prompt: Move your units so that all three could attack the hill on the **<from cf=4:1>** column, with **<from pr=2> off** the die.
phase: movement
phases: 1
map:
  corners: [0101, 0805]
  terrain: {hill: [0503, 0604, 0704]}
  hexsides:
    minor-river: [0401/0501, 0402/0501, 0402/0502, 0403/0502, 0403/0503, 0404/0503, 0404/0504, 0405/0504, 0405/0505]
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0202, cf: 7, pr: 5, ma: 10}
  - {id: A/1 Tank, side: UN, type: armor, size: company, hex: 0203, cf: 3, pr: 4, ma: 12}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
exercise:
  goal: [{ask: attack, attackers: [1/5, 2/5, A/1 Tank], targets: [0503], expect: {column: "4:1", drm: -2}}]
  rules: [10.19, 10.21]
  solution:
    - {do: move, units: [A/1 Tank], hexes: [0303, 0403]}
    - {do: move, units: [2/5], hexes: [0301, 0401, 0501, 0502]}
  explain: Combined arms pays for the hill, and one unit on the far bank cancels the stream.
  hints: ["<from cf=17> against <from cf=4> is <from cf=4:1>, but the hill costs a column. What wins one back?", "The stream adds 1 unless somebody attacks from the far bank."]
  wrong:
    - play: [{do: move, units: [A/1 Tank], hexes: [0303, 0403]}, {do: move, units: [2/5], hexes: [0302, 0403]}]
      because: The column is right, but everyone attacks over the stream, so only <from pr=1> comes off the die.
