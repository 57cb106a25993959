format: 1
game: inchon
title: Next door to the airfield
prompt: No UN unit has ever entered the airfield in **0403**. It is empty, and two Marine battalions stand beside it. Who **controls** it?
map: {corners: [0101, 0705], places: {airfield: [0403]}}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 0402, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: hex, hex: 0403, expect: {control: NKPA}}
exercise:
  rules: [5.8]
  key: control
  explain: Somebody has to walk through it.
  hints:
    - What does it take to change a hex's owner?
  wrong:
    - answer: UN
      because: A zone captures nothing. Only a ground unit that enters the hex does.
