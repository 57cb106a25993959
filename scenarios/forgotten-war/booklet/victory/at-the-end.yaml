format: 1
game: forgotten-war
title: Only the last turn counts
date: 1950-10-15
phase: weather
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
control: {UN: [B03.05, B05.05]}
units:
  - {id: 5/1Cav, side: UN, hex: B04.05, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: NK 9, side: Communist, hex: B04.07, nation: nk, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: The Communists held the south all summer, but now the UN has Kansas. If the game ended here, that would be **UN Minor**.
    question: {ask: victory, expect: {level: UN Minor}}
  - say: The turn of 15 October begins, and nothing is scored.
    play: [{roll: 4}]
    question: {ask: victory, expect: {level: UN Minor}}
