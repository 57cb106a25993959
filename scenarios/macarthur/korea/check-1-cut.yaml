format: 1
game: macarthur
title: Who is cut off?
prompt: Pick every town whose Red units have **no supply line**.
campaign: korea
map:
  from: korea
  towns: [Kaesong, Seoul, Inchon, Inchon landing, Suwon, Chungju, Wonju, Chunchon, Chonan]
units:
  - {id: BS1, side: Blue, town: Seoul}
  - {id: BS2, side: Blue, town: Seoul}
  - {id: BS3, side: Blue, town: Chungju}
  - {id: RS1, side: Red, town: Suwon}
  - {id: RS2, side: Red, town: Suwon}
  - {id: RL1, side: Red, town: Chonan, size: large}
  - {id: RS3, side: Red, town: Chonan}
  - {id: RS4, side: Red, town: Wonju}
  - {id: RS5, side: Red, town: Wonju}
questions:
  - {ask: cut-off, expect: {hexes: [Chonan, Suwon]}}
exercise:
  key: hexes
  rules: [korea.supplies]
  explain: Seoul and Chungju close both ways north from Suwon. Wonju still has Chunchon.
  hints:
    - From each Red town, look for a way to an arrow that meets no Blue unit.
  wrong:
    - {answer: [Chonan, Suwon, Wonju], because: Blue units next door do no harm. Wonju's road to Chunchon is open.}
    - {answer: [Suwon], because: "Chonan's line would have to pass through Suwon, and gets no further."}
    - {answer: [], because: Even one Small unit blocks a line.}
