format: 1
game: inchon
title: Pay the price
like: inchon/stacking/limit
prompt: Three battalions and two tank companies have all finished moving in 0403. End movement, and make the hex legal by losing **only one counter**.
phase: movement
phases: 1
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10, moved: true}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10, moved: true}
  - {id: 1Eng, side: UN, type: engineer, formation: 1-marine, hex: 0403, cf: 3, pr: 5, ma: 10, moved: true}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0403, cf: 3, pr: 5, ma: 12, moved: true}
  - {id: B/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0403, cf: 3, pr: 5, ma: 12, moved: true}
exercise:
  goal:
    - {ask: stack, hex: 0403, expect: {legal: true}}
    - {ask: hex, hex: 0403, expect: {units: 4}}
  rules: [8.1, 8.3]
  solution: [done, {do: eliminate, units: [1Eng]}]
  explain: The hex was two thirds over. One battalion clears that, and one company does not.
  hints:
    - "Work out by how much the hex is over three."
  wrong:
    - play: [done, {do: eliminate, units: [A/1Tk]}, {do: eliminate, units: [B/1Tk]}]
      because: One company left three and a third, so a second had to go too.
