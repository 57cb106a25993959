format: 1
game: yalu
title: Saved for later
prompt: The Communists ended last turn with 5 ASP. This turn's allotment is <from turn-track=6>. How many have they now?
side: Communist
phase: reinforcement
phases: 1
turn: 3
asp: 5
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
exercise:
  options:
    - {text: <from turn-track=11>, right: true}
    - {text: <from turn-track=6>, because: Unused ASP carry over (11.2.1).}
    - {text: <from turn-track=8>, because: "All of them carry over, and not half (11.2.1)."}
  solution: [next]
  rules: [11.2.1]
  hints:
    - Are ASP like MP, or like money?
