format: 1
game: korea95
title: Room for one more
prompt: II Corps holds two divisions and two brigades. Which of its neighbours could join it?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: II Corps, side: North, type: corps, hex: 4314, cf: 8, ma: 12}
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6, corps: II Corps}
  - {id: 5 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6, corps: II Corps}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4314, cf: 3, ma: 16, corps: II Corps}
  - {id: 2 Mz, side: North, type: mechanized, size: brigade, hex: 4314, cf: 3, ma: 16, corps: II Corps}
  - {id: 6 Inf, side: North, type: infantry, hex: 4313, cf: 5, ma: 6}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4315, cf: 2, ma: 16}
  - {id: IV Corps, side: North, type: corps, hex: 4414, cf: 8, ma: 12}
questions:
  - {ask: stack, hex: 4314, expect: {legal: true}}
exercise:
  options:
    - {text: 6 Inf, because: That would be a third division.}
    - {text: 1 Tk, right: true}
    - {text: IV Corps, because: A box never holds a corps.}
    - {text: None of them, because: "The box takes five units, and has four."}
  rules: [5.2]
  explain: A brigade makes five units, of which two are divisions.
  hints:
    - Count the units, and then the divisions.
