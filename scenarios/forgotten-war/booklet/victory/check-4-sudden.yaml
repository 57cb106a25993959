format: 1
game: forgotten-war
title: When is it over?
prompt: In its Movement Phase the UN takes the last hex of the eighth line. The Communist half of the turn is still to come. What happens?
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
control: {UN: [B03.05, B03.06, B03.07, B03.08, B05.05, B05.06, B05.07, B05.08]}
units:
  - {id: 5/1Cav, side: UN, hex: B05.08, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: NK 9, side: Communist, hex: B07.08, nation: nk, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
questions:
  - {ask: victory, expect: {level: UN Automatic}}
exercise:
  options:
    - {text: The UN wins at once, because: The check is made only when the weather is rolled (1.5a).}
    - {text: "The UN wins at the next weather roll, if it still holds all eight", right: true}
    - {text: Play goes on to the last turn, because: All eight lines at a weather roll end the game (1.5a).}
  rules: [1.5a]
  hints:
    - The check has a fixed place in the turn.
  explain: So the Communists have one player-turn in which to retake any marked hex.
