format: 1
game: forgotten-war
title: The hex that guards Pusan
free: true
side: Communist
phase: movement
date: 1950-08-15
rolls: false
map: {from: forgotten-war, corners: [C52.11, C59.16]}
control: {UN: [C55.12, C56.12]}
units:
  - {id: NK 3, side: Communist, hex: C55.14, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: On the full map Pusan is **two** ports side by side, and nearly all that the UN has comes through them.
    question: {ask: port, hex: C55.12, side: UN, expect: {sp: 4}}
    hexes: [C55.12, C56.12]
  - predict: A raider slips into C55.13. How many of the two ports does it shut?
    options:
      - {text: "Neither: it has not entered them", because: Its zone of control is enough.}
      - {text: One, because: Look at what C55.13 touches.}
      - {text: Both, right: true}
    say: "**Both.** A port in an enemy zone of control handles nothing, and C55.13 touches the two of them. Keep a garrison there, and a reserve near by (3.2)."
    play: [{do: move, units: [NK 3], hexes: [C55.13]}]
    question: {ask: sources, side: UN, expect: {hexes: []}}
