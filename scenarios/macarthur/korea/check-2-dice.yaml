format: 1
game: macarthur
title: Hungry defenders
prompt: Blue attacks Suwon from Seoul. Red has two Large units and three Small there. How many dice does **Red** throw?
campaign: korea
map:
  from: korea
  towns: [Kaesong, Seoul, Inchon, Inchon landing, Suwon, Chungju, Wonju, Chunchon, Chonan]
units:
  - {id: BL1, side: Blue, town: Seoul, size: large, attacking: Suwon}
  - {id: BS1, side: Blue, town: Seoul, attacking: Suwon}
  - {id: BS2, side: Blue, town: Seoul, attacking: Suwon}
  - {id: BS3, side: Blue, town: Inchon}
  - {id: BS4, side: Blue, town: Wonju}
  - {id: RL1, side: Red, town: Suwon, size: large}
  - {id: RL2, side: Red, town: Suwon, size: large}
  - {id: RS1, side: Red, town: Suwon}
  - {id: RS2, side: Red, town: Suwon}
  - {id: RS3, side: Red, town: Suwon}
questions:
  - {ask: town, hex: Suwon, expect: {dice: 2}}
exercise:
  key: dice
  rules: [korea.supplies, battles]
  explain: It earns three. Every way north meets Blue units, so it loses one.
  hints:
    - Count the dice, then look for a supply line.
  wrong:
    - {answer: 3, because: "Red is cut off: Blue is on the road to Seoul, in Inchon and in Wonju."}
    - {answer: 1, because: Being cut off costs just one die.}
