format: 1
game: korea95
title: The road to Seoul
map: {from: korea95, corners: [4713, 5320]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 5215, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 5216, cf: 11, ma: 12}
  - {id: 3/2, side: South, type: mechanized, size: brigade, hex: 5016, cf: 7, ma: 16, service: us-army}
script:
  - say: Red is the **North**. Blue South Koreans (ROK, for Republic of Korea) and green Americans are together the **South**. Each hex is 12 km across (2.3), so the North starts about 48 km from Seoul, in 4816.
    question: {ask: distance, from: 5215, to: 4816, expect: {hexes: 4}}
  - say: A hex's first two digits grow to the **north**, and its last two to the **east**. These six touch 5016.
    hexes: [5015, 5017, 5115, 5116, 4915, 4916]
  - say: The border is the **Military Demarcation Line**, or MDL (2.12). It runs along hexsides, here between 4 Inf and 1 ROK. It is fortified, so units that attack across it are halved.
    units: [4 Inf, 1 ROK]
  - predict: No counter stands in the city of Uijongbu. Would a North unit that got this far have to attack it?
    options:
      - {text: "Yes", right: true}
      - {text: "No, it is empty", because: A town is never quite empty.}
    say: Every city has a **militia** worth 1. It has no counter, but holds the hex like a unit (2.11).
    hexes: [5017]
    question: {ask: hex, hex: 5017, expect: {militia: 1}}
  - say: The biggest towns are **urban hexes**, with a militia of 2. There are nine in all Korea, and the war is won by holding them (17.3).
    hexes: [4714, 4716, 4816]
    question: {ask: hex, hex: 4816, expect: {militia: 2}}
