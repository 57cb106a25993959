format: 1
game: inchon
title: Korea, September 1950
air-points: 0
map:
  corners: [0101, 0805]
  terrain:
    deep-sea: [0101, 0102, 0103, 0104, 0105]
    shallow-sea: [0201, 0205]
    urban: [0203, 0803]
    hill: [0401, 0402, 0501, 0502, 0801]
  hexsides:
    minor-river: [0601/0701, 0602/0701, 0602/0702, 0603/0702, 0603/0703, 0604/0703, 0604/0704, 0605/0704, 0605/0705]
  routes: {road: [[0203, 0303, 0404, 0504, 0604, 0703, 0803]]}
  places: {inchon: [0203], deep-coast: [0202, 0203, 0204]}
  labels: {0203: Inchon, 0803: Sosa}
control: {UN: [0203]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/226, side: NKPA, type: marine, hex: 0703, cf: 4, pr: 2, ma: 8}
script:
  - say: "The green square is you: a thousand US Marines, just ashore at the port of Inchon. The red one bars the road to Seoul. Press **Next**."
    units: [1/5]
  - say: The map is cut into six-sided cells called **hexes**, each a mile across. A hex touches six others, so there are six ways to step.
    hexes: [0302, 0304, 0203, 0204, 0403, 0404]
  - say: "Every hex has a number. This one is **0403**: column **04** from the left, row **03** from the top."
    hexes: [0403]
  - predict: Your first guess. What is the number of the hex just **below** 0403?
    hexes: [0403]
    options:
      - {text: "0503", because: "That changes the column, so it is a step to the right."}
      - {text: "0404", right: true}
      - {text: "0402", because: "Rows count downwards, so that is the hex above."}
    say: Same column, next row. With four digits, two players can name any spot on the map.
  - predict: A hex's picture is its **terrain**. Most here are open country. What do you think these four do to marching troops?
    hexes: [0401, 0402, 0501, 0502]
    options:
      - {text: "Nothing, they are decoration", because: "Nearly everything drawn on a wargame map has a rule."}
      - {text: "Slow them down", right: true}
      - {text: "Stop them altogether", because: "That is what the sea does."}
    say: "They are **hills**: slow to climb, and good to defend."
  - say: Two **towns** are joined by a **road**, which runs through the middle of hexes. The **stream** runs along their edges. Click any hex to ask what it is, then scroll down.
    hexes: [0203, 0803]
