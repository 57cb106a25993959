format: 1
game: korea95
title: Getting past
map:
  corners: [0101, 0505]
  places:
    south-urban: [0502]
units:
  - {id: Enemy, side: North, hex: 0303, cf: 4, ma: 6}
  - {id: Foot, side: South, hex: 0301, cf: 6, ma: 6, size: brigade}
  - {id: Trucks, side: South, hex: 0502, cf: 6, ma: 12, size: brigade, type: mechanized}
  - {id: Guard, side: South, hex: 0203, cf: 6, ma: 6, size: brigade}
script:
  - say: An enemy next door changes nothing (4.5).
    question: {ask: move, unit: Foot, path: [0302, 0202], expect: {legal: true}}
  - say: They drive on.
    question: {ask: move, unit: Trucks, path: [0403, 0503], expect: {legal: true}}
  - say: It is an ordinary step.
    question: {ask: move, unit: Guard, path: [0204], expect: {legal: true}}
  - say: There is no zone to open.
    question: {ask: move, unit: Trucks, path: [0402, 0301, 0202, 0203, 0102], expect: {legal: true}}
