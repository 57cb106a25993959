format: 1
game: inchon
title: No peeking
prompt: Fog of war is in force. When may the UN look under the top counter in **0503**?
like: inchon/options/fog
questions:
  - {ask: attack, attackers: [1/5, 2/5], targets: [0503], expect: {legal: true}}
exercise:
  rules: [16.8]
  options:
    - {text: Once it has committed all its attackers, right: true}
    - text: As soon as it has a unit next to the stack
      because: Being adjacent reveals nothing (16.8A).
    - text: Before choosing its attackers
      because: All of them are committed first (16.8A).
    - text: "On declaring an attack, which it may then cancel"
      because: An attack cannot be called off after the look (16.8B).
  hints:
    - The look comes at a price.
