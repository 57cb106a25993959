format: 1
game: yalu-classic
title: A wave against the Marines
like: yalu-classic/attack-supply/wave-deluxe
turn: 8
phases: 4
script:
  - predict: The 38th Army will make a **human wave**, at double strength. May it single out the Thai battalion?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: A Classic wave must take on the **whole stack** in one roll (§25D).
    question: {ask: attack, attackers: [112, 113, 114], targets: [0403], defenders: [RT], kind: human-wave, expect: {legal: false}}
  - predict: May the Marines fire on the wave as it comes?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: "**Nobody** may fire on a Classic wave."
    question: {ask: attack, attackers: [1Mar], targets: [0402], kind: defensive-fire, against: human-wave, expect: {legal: false}}
  - say: It is <from cf=30> against <from cf=13>, or <from cf=2:1>. The roll misses, but hit or miss, every unit in the wave is eliminated.
    play: [{do: human-wave, units: [112, 113, 114], hexes: [0403]}, done, {do: fire, units: [112, 113, 114], hexes: [0403]}, {roll: 8}, next]
