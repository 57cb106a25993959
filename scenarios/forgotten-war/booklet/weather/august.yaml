format: 1
game: forgotten-war
title: The turn of 1 August 1950
date: 1950-08-01
phase: weather
rolls: false
map:
  corners: [B01.01, B07.05]
  terrain: {hills: [B04.04-B07.05, B06.03], low-hills: [B03.03, B04.03, B05.03]}
  routes: {road: [[B02.02, B03.03, B04.03, B05.04, B06.04, B07.05]]}
  places: {un-source: [B02.02]}
markers: {air-base-1: [B02.02]}
control: {UN: [B02.02]}
units:
  - {id: F-51, side: UN, hex: B02.02, nation: usaf, type: aircraft, strength: 10, range: 100, model: F-51, role: fighter, air: 4, origin: stand-in}
  - {id: 21/24, side: UN, hex: B04.03, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: NK 3, side: Communist, hex: B05.04, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: A turn is a **date** (1.1f). They fall on the 1st, 5th, 8th, 12th, 15th, 19th, 22nd, 26th and 29th, so August has nine.
    question: {ask: calendar, from: 1950-08-01, to: 1950-08-29, expect: {turns: 9}}
  - predict: Each turn opens with one die for the weather. It is a 3. Are planes grounded?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: In any other month they could fly.}
    say: "August is the wettest month: **1 to 3 is No Flight**. In July the same 3 would have been Flight (1.2)."
    play: [{roll: 3}]
  - say: No Flight grounds **every** mission of both sides for the turn. The regiment faces the 3rd Division alone.
    question: {ask: may-fly, unit: F-51, hex: B05.04, expect: {legal: false}}
