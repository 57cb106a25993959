format: 1
game: korea95
title: Two armies, two limits
free: true
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4412, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4412, cf: 5, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4414, cf: 3, ma: 16}
  - {id: 2 Mz, side: North, type: mechanized, size: brigade, hex: 4414, cf: 3, ma: 16}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4414, cf: 2, ma: 16}
  - {id: 6 Inf, side: North, type: infantry, hex: 4416, cf: 5, ma: 6}
  - {id: 2 Tk, side: North, type: armor, size: brigade, hex: 4416, cf: 2, ma: 16}
  - {id: 3 Mz, side: North, type: mechanized, size: brigade, hex: 4515, cf: 3, ma: 16}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4113, cf: 11, ma: 12}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 4112, cf: 11, ma: 12}
  - {id: 3 ROK, side: South, type: semi-motorized, hex: 4115, cf: 11, ma: 12}
  - {id: 1 Armd, side: South, type: armor, size: brigade, hex: 4115, cf: 4, ma: 16}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4016, cf: 6, ma: 13}
script:
  - say: A North hex holds **two divisions** (5.1).
    question: {ask: stack, hex: 4412, expect: {legal: true}}
  - say: Or it holds **three brigades** or regiments, which take the same room. So a division is as big as 1½ brigades.
    question: {ask: stack, hex: 4414, expect: {legal: true}}
  - predict: 4416 holds a division and a brigade. Would 3 Mz overstack it by ending its move there?
    options:
      - {text: "Yes", right: true}
      - {text: "No, that is three units", because: "One of them is a division: 1½ + 1 + 1 is more than 3."}
    say: One division leaves room for **one** brigade. 3 Mz may pass through, but must be gone when the phase ends.
    play: [{do: move, units: [3 Mz], hexes: [4416]}]
    question: {ask: stack, hex: 4416, expect: {legal: false}}
    units: [3 Mz]
  - predict: May the South stack two divisions, as the North does?
    options:
      - {text: "Yes", because: The South has a limit of its own.}
      - {text: "No", right: true}
    say: A South hex holds only **one division**, with one brigade, or else three brigades (5.3).
    play: [{do: move, units: [2 ROK], hexes: [4113]}]
    question: {ask: stack, hex: 4113, expect: {legal: false}}
    units: [1 ROK, 2 ROK]
  - say: "**One helicopter** and the naval unit are extra. 4115 was full, and is still legal with 1 Avn."
    play: [{do: move, units: [1 Avn], hexes: [4115]}]
    question: {ask: stack, hex: 4115, expect: {legal: true}}
