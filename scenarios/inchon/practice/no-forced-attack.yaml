format: 1
game: inchon
title: Surrounded, and silent
prompt: 1/32 begins its Combat Phase in the zones of two stronger stacks. What **must** it do?
phase: combat
phases: 1
air-points: 0
map: {corners: [0101, 0705]}
units:
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0403, cf: 6, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 1/70, side: NKPA, hex: 0402, cf: 4, pr: 3, ma: 8}
  - {id: 2/70, side: NKPA, hex: 0402, cf: 4, pr: 3, ma: 8}
exercise:
  rules: [10.2]
  solution: [done]
  options:
    - {text: Nothing, right: true}
    - text: Attack one of the stacks
      because: No attack is ever required (10.2A).
    - text: Attack both stacks
      because: That is how games with compulsory combat work. Here it is always a choice (10.2A).
    - text: "Attack, or else retreat"
      because: A unit retreats only to pay a combat result (10.7).
  hints:
    - Does a zone do anything in the Combat Phase?
