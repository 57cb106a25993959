format: 1
game: korea95
title: Who storms a beach?
prompt: 1 ROK is in the At Sea box, and the South has ships enough. May it come ashore at the empty **landing area**, 0603?
like: korea95/infiltration/sea
turn: 9
side: South
phase: movement
phases: 1
arrived: [9-meb, 3-marine]
waiting: [{by: sea, turn: 9, unit: {id: 1 ROK, side: South, type: semi-motorized, hex: 0103, cf: 11, ma: 12}}]
units:
  - {id: Navy, side: South, type: naval, hex: 0201, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0505, cf: 5, ma: 6}
questions:
  - {ask: entry, unit: 1 ROK, do: land, hex: 0603, expect: {legal: false}}
exercise:
  rules: [11.3, 11]
  key: legal
  explain: Any other unit comes ashore only in a friendly port.
  hints:
    - What type of unit is it?
  wrong:
    - answer: true
      because: Only marines make amphibious landings, even unopposed.
