format: 1
game: forgotten-war
title: North-west of Taegu, 5 August
free: true
side: Communist
phase: movement
date: 1950-08-05
show: [ppz]
rolls: false
map:
  from: forgotten-war
  corners: [C43.22, C53.29]
units:
  - {id: 5/1Cav, side: UN, hex: C49.22, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 27/25, side: UN, hex: C52.24, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: NK 1, side: Communist, hex: C46.26, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 2, side: Communist, hex: C46.24, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: NK 3, side: Communist, hex: C47.23, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 13, side: Communist, hex: C49.27, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 15, side: Communist, hex: C51.27, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 5/4, side: Communist, hex: C47.26, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 18/4, side: Communist, hex: C47.25, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 16/4, side: Communist, hex: C48.26, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Art/4, side: Communist, hex: C45.26, nation: nk, type: artillery, formation: NK 4 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: NK Brk, side: Communist, hex: C50.26, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: The tinted hexes, south and east of C46.27, are the **Pusan Perimeter Zone** (PPZ). From 5 August to 29 September the Communists should keep **six divisions** in it (1.10).
    hexes: [C46.27]
  - predict: Inside are five one-counter divisions (one down to half its steps), a breakdown regiment, and the 4th Division's three regiments. Its guns are outside. How many divisions count?
    options:
      - {text: Four, because: Lost steps make no difference.}
      - {text: Five, right: true}
      - {text: Six, because: Every living part of a division must be inside.}
    say: "**Five.** The battered 2nd counts in full. The breakdown regiment never counts. The 4th Division does not count while its artillery is outside."
    question: {ask: perimeter, expect: {divisions: 5, occupied: false}}
  - say: "The guns move up, and the 4th is whole. Six divisions: the zone is **occupied**."
    play: [{do: move, units: [Art/4], hexes: [C46.25]}]
    question: {ask: perimeter, expect: {divisions: 6, occupied: true}}
