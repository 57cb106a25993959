format: 1
game: macarthur
title: Straight inland?
prompt: These two units have just landed at Inchon, unopposed. Blue has 8 points left. May BS1 go on to Seoul?
phase: movement
points: 10
spent: 2
campaign: korea
map:
  from: korea
  towns: [Inchon landing, Inchon, Seoul, Suwon, Kaesong]
units:
  - {id: BS1, side: Blue, town: Inchon, landed: true}
  - {id: BS2, side: Blue, town: Inchon, landed: true}
  - {id: RS1, side: Red, town: Kaesong}
questions:
  - {ask: move, unit: BS1, path: [Seoul], expect: {legal: false, cites: landings}}
exercise:
  key: legal
  rules: [landings]
  explain: Red always gets a turn in which to answer a landing.
  hints:
    - What may a unit do in the turn of its landing?
  wrong:
    - {answer: true, because: A unit cannot use a road in the turn when it lands.}
