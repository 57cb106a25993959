format: 1
game: inchon
title: Red's road home
free: true
map:
  corners: [0101, 1405]
  terrain: {hill: [0601, 0701, 0801, 1005, 1105, 0905]}
  routes:
    road:
      - [0302, 0402, 0502, 0602, 0702, 0802, 0902, 1002, 1102, 1202, 1302, 1402]
units:
  - {id: 1/22, side: NKPA, hex: 0103, cf: 5, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 1401, cf: 5, pr: 3, ma: 8}
  - {id: 1/5, side: UN, type: marine, hex: 1305, cf: 7, pr: 5, ma: 10}
script:
  - say: Red's supplies come in where a road or railroad leaves the **north, east or south** edge, as at 1402 (6.3.2A). A town linked to an edge by red's roads or rails serves too.
    hexes: [1402]
    question: {ask: supply, unit: 2/22, expect: {supplied: true}}
  - predict: 1/22 is thirteen hexes from that edge. Is it in supply?
    units: [1/22]
    options:
      - {text: "Yes", right: true}
      - {text: "No, the limit is ten", because: Only the way to the road is counted.}
    say: It need only reach the road within ten hexes. From there an **open road may be any length**; a railroad will not do (6.4).
    question: {ask: supply, unit: 1/22, expect: {supplied: true, cites: 6.4}}
  - predict: The Marines come up to 1303, beside the road but not on it. Is 1/22 cut off?
    hexes: [1303]
    options:
      - {text: "Yes", right: true}
      - {text: "No, the road is empty", because: An enemy zone cuts a road as surely as an enemy unit does.}
    say: Their zone cuts the road, and the edge is too far to reach across country. Nobody has fired a shot.
    play: [{do: move, units: [1/5], hexes: [1304, 1303]}]
    question: {ask: supply, unit: 1/22, expect: {supplied: false, cites: 6.4}}
  - say: Nothing happens to 1/22 until red's next **Supply Phase** (6.1B). If the road is still cut then, it is marked out of supply, and moves and attacks at half strength (6.7B).
    units: [1/22]
