format: 1
game: korea95
title: Who starts?
prompt: A new game turn begins. What happens first?
like: korea95/sequence/turn
questions:
  - {ask: phase, expect: {phase: air-points}}
exercise:
  options:
    - {text: The North moves, because: Two phases come before that.}
    - {text: The North infiltrates, because: "That opens the North's player turn, but one phase comes before both player turns."}
    - {text: The South rolls for air points, right: true}
  rules: [3]
  explain: The North then plans its turn knowing how much air power it faces.
  hints:
    - One thing is settled for the whole turn, before either side moves.
