format: 1
game: inchon
title: Counting up
turn: 10
map: inchon
control: {UN: [1610, 3105, 3104, 3204, 3106, 2505, 1600]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 3204, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 3106, cf: 7, pr: 5, ma: 10}
  - {id: 1/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 2505, cf: 4, pr: 4, ma: 10}
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 1600, cf: 4, pr: 3, ma: 10}
  - {id: 1/70, side: NKPA, hex: 3427, cf: 5, pr: 3, ma: 8}
  - {id: 1/78, side: NKPA, hex: 2000, cf: 5, pr: 3, ma: 8}
  - {id: 1/22, side: NKPA, hex: 3405, cf: 5, pr: 3, ma: 8}
script:
  - say: Five other hexes earn **victory points** (15.4). **Kimpo Airfield** is the richest, at 5. The UN holds it.
    hexes: [2505]
  - say: Two hexes on the north edge, **1600** and **2000**, are worth 2 each. They stand for the fords that threatened the UN's flank.
    hexes: [1600, 2000]
  - say: In the south, **Suwon** is worth 3 and its **airfield** 2. Here the UN never got that far.
    hexes: [3427, 3327]
  - predict: Seoul falls on turn 10, when our turn track gives it <from turn-track=16>. The UN has held Kimpo for seven turns and holds 1600. It held 2000 until yesterday. What is its score?
    hexes: [3104]
    options:
      - {text: "<from turn-track=23>", right: true}
      - {text: "<from turn-track=25>", because: Only what it holds at the end counts.}
      - {text: "<from turn-track=53>", because: Points do not pile up turn by turn.}
    say: <from turn-track=16> + 5 + 2 is <from turn-track=23>. It takes **20** to win, and 30 for a strategic victory (15.6).
    question: {ask: victory, expect: {points: 23, level: UN Tactical}}
