format: 1
game: forgotten-war
title: Down the main line
prompt: The dump holds 2 SP. How much Rail Cap does it take to send it all down this multi-track line to B03.01?
side: Communist
phase: movement
map:
  corners: [B01.01, B06.06]
  terrain: {hills: [B01.02-B02.05, B05.01-B06.04]}
  routes: {multi-track: [[B03.01, B03.02, B03.03, B03.04, B03.05, B03.06]]}
  places: {village: [B03.01, B03.06], communist-source: [B03.06]}
control: {Communist: [B03.01, B03.06]}
units:
  - {id: Dump, side: Communist, hex: B03.06, type: supply, sp: 2}
questions:
  - {ask: rail, units: [Dump], to: B03.01, tokens: 8, expect: {cost: 1}}
exercise:
  key: cost
  rules: [1.1b]
  hints:
    - On ordinary track a point of Rail Cap carries 1 SP any distance.
    - Multi-track carries twice as much.
  wrong:
    - {answer: 2, because: That is the price on single track (1.1b).}
    - {answer: 4, because: "Multi-track doubles what you can carry, and so halves the price."}
