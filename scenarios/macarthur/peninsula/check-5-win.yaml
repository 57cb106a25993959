format: 1
game: macarthur
title: Both stars
prompt: On turn 31 Red takes Mariveles, and already holds Manila. What can Blue do?
turn: 31
side: Red
campaign: bataan
map:
  towns:
    {Iba: [0, 0], Olongapo: [1, 0], Layac: [2.1, 0], San Fernando: [3.2, 0], Manila: [3.6, 1],
     Moron: [0.3, 1], Abucay: [2.4, 1], Bagac: [0.7, 1.9], Orion: [1.7, 1.6], Cabcaben: [2.6, 2.2], Mariveles: [1.5, 2.6]}
  routes:
    solid: [[Manila, San Fernando, Layac, Abucay, Orion], [Cabcaben, Mariveles]]
    dashed: [[Iba, Olongapo, Layac], [Olongapo, Moron, Bagac, Orion, Cabcaben]]
    dotted: [[Bagac, Mariveles]]
  places: {bataan: [Moron, Abucay, Bagac, Orion, Cabcaben, Mariveles], objective: [Manila, Mariveles]}
  zones: {Bataan: "-0.3,0.5 3,0.5 3,2.95 -0.3,2.95"}
units:
  - {id: RS1, side: Red, town: Manila}
  - {id: RL1, side: Red, town: Mariveles, size: large}
  - {id: RL2, side: Red, town: Mariveles, size: large}
  - {id: BL1, side: Blue, town: Cabcaben, size: large}
  - {id: BS1, side: Blue, town: Cabcaben}
  - {id: BS2, side: Blue, town: Cabcaben}
questions:
  - {ask: victory, expect: {over: false}}
exercise:
  options:
    - {text: "Nothing: Red has won", because: Red wins only at the end of a Blue turn.}
    - {text: "Retake Mariveles in its next turn, or lose", right: true}
    - {text: Retake either town in its next turn, because: Blue may never attack Manila.}
    - {text: Retake Mariveles at any time up to turn 36, because: Red wins as soon as one Blue turn ends with both towns Red.}
  rules: [bataan.objective]
  explain: Blue has one turn, and one target.
  hints:
    - When is Red's victory checked, and what may Blue attack?
