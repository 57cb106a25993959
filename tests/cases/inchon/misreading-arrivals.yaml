game: inchon
title: Arrivals count from Inchon's fall, and UN zones shut entry hexes and track
turn: 8
options: [16.3]
inchon-taken: 2
delay: 1
charts: {turn-track: "turn,105th,seoul\n8,2,20"}
map:
  corners: [0101, 0806]
  terrain: {urban: [0103, 0502, 0505, 0806]}
  routes: {rail: [[0501, 0502, 0503, 0504, 0505]]}
  places: {inchon: [0103], suwon: [0806]}
control: {UN: [0103, 0806]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0405, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0802, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0504, cf: 5, pr: 3, ma: 8}
  - {id: 1/87, side: NKPA, hex: 0704, cf: 3, back-cf: 5, pr: 3, ma: 8, reduced: true}
  - {id: 2/87, side: NKPA, hex: 0705, cf: 3, back-cf: 5, pr: 3, ma: 8, reduced: true, oos: 1}
  - {id: guns, side: NKPA, type: artillery, hex: 0706, cf: 2, pr: 3, ma: 6, range: 5, reduced: true}
schedule:
  - {name: The 7th Marines, by: inchon, after: 6, units: [{id: 1/7, side: UN, type: marine, hex: 0103, cf: 7, pr: 5, ma: 10}]}
  - {name: The 25th Brigade, by: edge, turn: 8, units: [{id: 1/25, side: NKPA, hex: 0501, cf: 5, pr: 3, ma: 8}]}
  - {name: The 78th Regiment, by: edge, turn: 8, units: [{id: 1/78, side: NKPA, hex: 0801, cf: 5, pr: 3, ma: 8}]}
questions:
  - {ask: arrival, unit: 1/7, expect: {turn: 9, cites: [7.3A, 7.3B, 16.3E]}}
  - {ask: entry, unit: 1/25, expect: {hexes: [0501, 0502]}}
  - {ask: arrival, unit: 1/78, expect: {turn: 10}}
  - {ask: 105th, expect: {roll: 1}}
  - {ask: replacements, side: NKPA, expect: {hexes: [0704]}}
