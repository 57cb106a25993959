format: 1
game: forgotten-war
title: From Japan to Yongsan
side: UN
phase: movement
segment: barrage
date: 1950-08-15
rolls: false
map:
  from: forgotten-war
  corners: [C46.09, C56.18]
  places: {japan-box: [C56.09]}
units:
  - {id: F-80c, side: UN, box: japan, nation: usaf, type: aircraft, strength: 8, range: 80, model: F-80c, role: fighter, air: 6, origin: stand-in, printed: [strength]}
  - {id: F-51, side: UN, box: japan, nation: usaf, type: aircraft, strength: 10, range: 100, model: F-51, role: fighter, air: 4, origin: stand-in}
  - {id: NK 3, side: Communist, hex: C47.17, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: "A plane from Japan comes on at an **Air Entry Point** (AEP), having used the range printed there (1.1d). This one costs 30, and Yongsan is 7 hexes on: **37**."
    question: {ask: may-fly, unit: F-80c, hex: C49.16, mission: trainbusting, expect: {range: 37}}
    hexes: [C52.10, C49.16]
  - predict: The F-80c goes Trainbusting there. No enemy HQ or fighter is near. What flak does it face?
    options:
      - {text: The usual roll, because: UN Trainbusting has an exception.}
      - {text: None, right: true}
    say: None. **Trainbusting** slows the enemy's movement round a hex. Against a UN mission, flak is rolled only if it has a modifier of +1 or more, as from an HQ or a patrol zone (3.1a).
    play: [{do: trainbust, units: [F-80c], hexes: [C49.16]}]
  - say: The UN rolls **twice** (3.1a). With <from strength=8> barrage points each die needs a <from facility=4> or more, and a 4 and a 6 both succeed.
    play: [{roll: 4}, {roll: 6}]
  - say: The first marker goes on the target, and the second anywhere **within two hexes** of it.
    play: [{do: place, hexes: [C47.16]}]
