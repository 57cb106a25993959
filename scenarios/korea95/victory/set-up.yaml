format: 1
game: korea95
title: Setting up near Seoul
prompt: Pick each counter to see where it may start. 1 ROK has code A, 31R ROK code B, and 1 Arm code C.
turn: 1
side: South
phase: south-set-up
phases: 2
air-points: 0
map: {from: korea95, corners: [4712, 5421]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 5216, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed, set-up: a}
  - {id: 31R ROK, side: South, type: semi-motorized, hex: 4816, cf: 8, ma: 12, reserve: true, replacement-cf: 4, origin: front-printed, set-up: b}
  - {id: 1 Arm, side: South, type: armor, size: brigade, hex: 5116, cf: 4, ma: 16, origin: stand-in, set-up: c}
  - {id: 3/2, side: South, type: mechanized, size: brigade, hex: 5016, cf: 7, ma: 16, service: us-army, formation: 2, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 5315, cf: 5, ma: 6, set-up: free}
  - {id: 7R, side: North, type: infantry, hex: 5312, cf: 3, ma: 6, reserve: true, origin: stand-in}
script:
  - say: The South's 19 regular divisions, code **A**, go next to the demarcation line (MDL), one to a hex (17.11).
    question: {ask: where, do: place, unit: 1 ROK}
  - say: Its 13 reserve divisions, code **B**, go in cities and urban hexes that hold no other division.
    question: {ask: where, do: place, unit: 31R ROK}
  - predict: The remaining units have code C. May 1 Arm start in the front line, with 1 ROK?
    options:
      - text: "Yes"
        because: Code C is for anywhere in South Korea except next to the MDL.
      - {text: "No", right: true}
    say: >-
      Code **C** goes anywhere in South Korea **but** the front line, one to a hex. No unit starts in terrain closed to
      it, unless on a road (17.1).
    question: {ask: where, do: place, unit: 1 Arm}
  - say: >-
      The US 2nd Division, the helicopter and the two marine divisions have fixed hexes. US 1/2 belongs in 5217, though
      its counter says 5712.
    question: {ask: may, do: place, unit: 3/2, hex: 5017, expect: {legal: false}}
  - say: >-
      The North has fixed hexes for three marine brigades and nine reserve divisions. The rest go anywhere in North
      Korea, within the stacking limits (17.12).
    question: {ask: where, do: place, unit: 1 Inf}
