format: 1
game: forgotten-war
title: A thin screen
prompt: It is 8 October, and the force has two hexes. Mark every hex **in Korea** where it may set up.
date: 1950-10-08
map:
  corners: [B01.01, B05.05]
  terrain: {hills: [B03.02-B03.05, B05.02-B05.05, B04.03, B01.03]}
  hexsides:
    border: [B01.04/B01.05, B02.04/B02.05, B02.04/B01.05, B02.04/B03.05, B03.04/B03.05, B04.04/B04.05, B04.04/B03.05,
        B04.04/B05.05, B05.04/B05.05]
  places: {china: [B01.05-B05.05], north-korea: [B01.01-B05.04]}
  labels: {B03.05: CHINA}
units:
  - {id: 9/2, side: UN, hex: B05.04, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
questions:
  - {ask: infiltration, expect: {hexes: [B03.04, B03.03, B04.03]}}
exercise:
  key: hexes
  rules: [2.5c]
  hints:
    - Every hex of the way must be hills, and free of UN units.
    - There is only one way in.
  wrong:
    - {answer: [B03.04, B03.03, B04.03, B05.03], because: "The short way to B05.03 is through the 9th Regiment, and the way round is three hexes (2.5c)."}
    - {answer: [B03.04, B03.03], because: "B04.03 is in the regiment's zone, but zones do not matter (2.5c)."}
    - {answer: [B03.04, B03.03, B04.03, B01.03], because: "B01.03 has cover, but the way there crosses open ground (2.5c)."}
