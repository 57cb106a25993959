format: 1
game: inchon
title: Two turns with a shovel
turn: 3
phase: movement
phases: 22
air-points: 0
marker-mix: {un-ip: 6, nkpa-ip: 14}
map:
  corners: [0101, 0805]
  terrain: {deep-sea: [0101-0105], urban: [0203], hill: [0402, 0501, 0805]}
  routes: {road: [[0203, 0303, 0404, 0504, 0604, 0703, 0803]]}
  places: {inchon: [0203]}
  labels: {0203: Inchon}
control: {UN: [0203]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0402, cf: 7, pr: 5, ma: 10}
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0405, cf: 6, pr: 4, ma: 10}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0303, cf: 3, pr: 5, ma: 12}
  - {id: 1/22, side: NKPA, hex: 0803, cf: 5, pr: 3, ma: 8}
script:
  - say: On turn 3, two battalions give up their moves and start to dig. Any ground unit may, except **artillery and armor** (13.1).
    play: [{do: dig, units: [1/5]}, {do: dig, units: [1/32]}]
  - predict: Red's battalion walks up next to 1/32, but does not attack. What becomes of the digging there?
    units: [1/32]
    options:
      - {text: It goes on, because: No attack is needed to spoil it.}
      - {text: It pauses, because: Nothing is kept.}
      - {text: It is lost, right: true}
    say: An enemy that enters any hex next door wipes out the work (13.3D). Shelling would not have (13.3E).
    play: [done, done, {do: move, units: [1/22], hexes: [0703, 0604, 0504]}]
    question: {ask: build, unit: 1/32, expect: {legal: false}}
  - predict: Nobody has come near 1/5. As the UN's move of turn 4 begins, what has it got?
    units: [1/5]
    options:
      - {text: A finished position, because: That takes two whole turns.}
      - {text: A marker that gives no cover yet, right: true}
    say: After one turn the marker goes down, **shovel side up** (13.3B). 1/5 must sit through this move too.
    play: [done, done, next, next, next]
    question: {ask: position, hex: 0402, expect: {stage: half-built}}
  - say: A turn later the marker is flipped (13.3C). The **improved position** is finished, and the builder is free again.
    play: [done, done, done, done, next, next, next]
    question: {ask: position, hex: 0402, expect: {stage: finished}}
    hexes: [0402]
  - predict: 1/5 marches off, and the tanks, which cannot dig, drive in. Does the position stay?
    units: [A/1Tk]
    options:
      - {text: "Yes", right: true}
      - {text: "No, it was empty for a moment", because: It is checked only at the end of a phase.}
    say: Any unit can use a finished position (13.2C). It is removed only if it is **empty when a phase ends** (13.2D).
    play: [{do: move, units: [1/5], hexes: [0302]}, {do: move, units: [A/1Tk], hexes: [0403, 0402]}, done]
    question: {ask: position, hex: 0402, expect: {stage: finished}}
