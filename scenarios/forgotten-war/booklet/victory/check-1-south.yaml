format: 1
game: forgotten-war
title: Deep in the south
prompt: The game is over. The Communists hold everything from Taejon-Andong northwards, and one hex of Final Pusan. What is the result?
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
control: {Communist: [B03.03, B03.04, B05.03, B05.04, B03.02]}
units:
  - {id: NK 9, side: Communist, hex: B03.02, nation: nk, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 5/1Cav, side: UN, hex: B05.02, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
questions:
  - {ask: victory, expect: {level: Communist Major}}
exercise:
  key: level
  rules: [1.5, 1.5b]
  hints:
    - Half a line is no line.
    - "Count from the 38th Parallel: Minor, Major, Massive."
  wrong:
    - {answer: Communist Massive, because: That needs every hex of Final Pusan (1.5).}
    - {answer: Communist Minor, because: "Wonju is Minor, and they hold the next line too."}
