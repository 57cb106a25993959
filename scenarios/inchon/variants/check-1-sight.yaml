format: 1
game: inchon
title: Between two ships
like: inchon/variants/guns
prompt: The line from 1/918 to **Jamaica** runs exactly between 1410 and 1509. Only 1509 holds a ship. Is the line of sight clear?
units:
  - {id: 1/918, side: NKPA, type: coastal-artillery, size: battery, hex: 1510, cf: 2, back-cf: 4, pr: 2, ma: 0, range: 4, reduced: true}
  - {id: Mansfield, side: UN, type: dd, hex: 1509, cf: 4, range: 9}
  - {id: Jamaica, side: UN, type: cl, hex: 1409, cf: 8, range: 15}
questions:
  - {ask: sight, unit: 1/918, hex: 1409, expect: {clear: true}}
exercise:
  key: clear
  rules: [17.2]
  explain: A second ship in 1410 would screen the cruiser.
  hints: [17.2D covers a line that runs along a hexside.]
  wrong:
    - {answer: false, because: "Along a hexside, both hexes must block (17.2D)."}
