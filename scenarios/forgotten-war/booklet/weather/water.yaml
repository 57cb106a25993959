format: 1
game: forgotten-war
title: 29 November
date: 1950-11-29
side: Communist
phase: movement
map:
  corners: [B01.01, B07.05]
  terrain: {hills: [B01.04-B07.05]}
  hexsides:
    minor-river: [B01.02/B01.03, B02.02/B02.03, B02.02/B01.03, B02.02/B03.03, B03.02/B03.03, B04.02/B04.03, B04.02/B03.03, B04.02/B05.03]
    lake: [B05.02/B05.03, B05.03/B06.02, B06.02/B06.03, B06.02/B07.03, B07.02/B07.03]
units:
  - {id: CCF 79, side: Communist, hex: B06.03, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 80, side: Communist, hex: B01.03, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 17 Tk, side: Communist, hex: B03.03, nation: nk, type: tank, size: battalion, strength: 3, ar: 2, ma: 5, origin: stand-in, printed: [strength, ar, ma], fuelled: true}
script:
  - say: Nothing crosses a **lake** hexside (1.1g). Switch to the next turn and look again.
    question: {ask: move, unit: CCF 79, path: [B06.02], expect: {legal: false}}
  - say: "On foot, a river adds <from terrain=1> MP to the hex beyond it: <from terrain=2> in all."
    question: {ask: move, unit: CCF 80, path: [B01.02], expect: {cost: 2}}
  - say: "For tanks it adds <from terrain=3>: <from terrain=4> in all."
    question: {ask: move, unit: NK 17 Tk, path: [B03.02], expect: {cost: 4}}
