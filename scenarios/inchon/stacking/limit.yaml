format: 1
game: inchon
title: Three battalions to a hex
free: true
map:
  corners: [0101, 0705]
  terrain: {deep-sea: [0101, 0102, 0103, 0104, 0105], shallow-sea: [0201, 0205], urban: [0203], hill: [0501, 0601, 0702]}
  routes: {road: [[0203, 0303, 0403, 0503, 0604, 0704]]}
  places: {inchon: [0203], deep-coast: [0202, 0203, 0204]}
  labels: {0203: Inchon}
control: {UN: [0203]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0402, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0404, cf: 7, pr: 5, ma: 10}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0302, cf: 3, pr: 5, ma: 12}
  - {id: B/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0303, cf: 3, pr: 5, ma: 12}
  - {id: C/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0304, cf: 3, pr: 5, ma: 12}
  - {id: 1/22, side: NKPA, hex: 0704, cf: 5, pr: 3, ma: 8}
  - {id: 10RR, side: NKPA, type: railroad, size: regiment, hex: 0704, cf: 2, pr: 2, ma: 6}
  - {id: 877AF, side: NKPA, type: air-force, hex: 0704, cf: 1, pr: 1, ma: 6, steps: 1, size: regiment}
  - {id: Gurke, side: UN, type: dd, hex: 0102, cf: 4, range: 9}
  - {id: Collett, side: UN, type: dd, hex: 0102, cf: 4, range: 9}
  - {id: Swenson, side: UN, type: dd, hex: 0102, cf: 4, range: 9}
  - {id: Jamaica, side: UN, type: cl, hex: 0104, cf: 8, range: 15}
script:
  - say: Units that share a hex are a **stack**. Either side may stack up to **three battalions**, the counters with two ticks above the box (8.1A). Click a stack to spread it out.
    play: [{do: move, units: [2/5], hexes: [0403]}, {do: move, units: [3/5], hexes: [0403]}]
    question: {ask: stack, hex: 0403, expect: {legal: true, battalions: 3}}
  - predict: A/1Tk has one tick, so it is only a **company**. Would it overstack the hex?
    units: [A/1Tk]
    options:
      - {text: "Yes", right: true}
      - {text: "No, companies stack free", because: "They are small, but they do count."}
    say: A company is **a third** of a battalion. Three and a third is too many.
    play: [{do: move, units: [A/1Tk], hexes: [0403]}]
    question: {ask: stack, hex: 0403, expect: {legal: false, battalions: 10/3}}
  - predict: 3/5 leaves, and the other two tank companies drive in. That makes five counters. Legal?
    units: [B/1Tk, C/1Tk]
    options:
      - {text: "Yes", right: true}
      - {text: "No, three is the limit", because: "The limit is three battalions, however many counters that takes."}
    say: Two battalions and three thirds make exactly three.
    play:
      - {do: move, units: [3/5], hexes: [0404]}
      - {do: move, units: [B/1Tk], hexes: [0403]}
      - {do: move, units: [C/1Tk], hexes: [0303, 0403]}
    question: {ask: stack, hex: 0403, expect: {legal: true, battalions: 3}}
  - say: Red's Railroad and Air Force **regiments** sound big, but each counts as one battalion (8.1B). With 1/22, this hex is just full.
    question: {ask: stack, hex: 0704, expect: {legal: true, battalions: 3}}
  - say: "Ships have a limit of their own: **three**, large or small (8.2). The cruiser Jamaica is one too many for these three destroyers."
    play: [{do: move, units: [Jamaica], hexes: [0103, 0102]}]
    question: {ask: stack, hex: 0102, expect: {legal: false, cites: 8.2}}
