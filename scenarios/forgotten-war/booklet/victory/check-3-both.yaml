format: 1
game: forgotten-war
title: One regiment, two hexes
prompt: The regiment has <from ma=3> MP. Turn this draw into a UN Minor victory.
side: UN
phase: movement
phases: 1
show: [victory-lines]
rolls: false
map:
  corners: [B01.01, B08.08]
  terrain: {sea: [B01.01-B01.07, B08.01-B08.07], low-hills: [B06.02-B07.07]}
  hexsides:
    parallel: [B02.04/B02.05, B02.04/B03.05, B03.04/B03.05, B04.04/B04.05, B04.04/B03.05, B04.04/B05.05, B05.04/B05.05,
        B06.04/B06.05, B06.04/B05.05, B06.04/B07.05, B07.04/B07.05]
  places:
    north-korea: [B02.05-B07.08]
    line-communist-sudden-death: [B03.01, B05.01]
    line-final-pusan: [B03.02, B05.02]
    line-taejon-andong: [B03.03, B05.03]
    line-wonju: [B03.04, B05.04]
    line-kansas: [B03.05, B05.05]
    line-waist: [B03.06, B05.06]
    line-neck: [B03.07, B05.07]
    line-un-sudden-death: [B03.08, B05.08]
units:
  - {id: 5/1Cav, side: UN, hex: B06.04, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: NK 9, side: Communist, hex: B04.08, nation: nk, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
exercise:
  goal:
    - {ask: victory, expect: {level: UN Minor}}
  solution: [{do: move, units: [5/1Cav], hexes: [B05.05, B04.05, B03.05]}]
  rules: [1.5]
  hints:
    - You need both hexes of Kansas, but need not stay in either.
  wrong:
    - play: [{do: move, units: [5/1Cav], hexes: [B05.05, B05.06, B05.07]}]
      because: One hex each of three lines is worth nothing. Take all of Kansas (1.5).
