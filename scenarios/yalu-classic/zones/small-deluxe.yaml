format: 1
game: yalu
title: A thin screen
turn: 7
free: true
show: [un-zones]
map:
  corners: [0101, 0906]
  terrain: {sea: [0901-0906], rough: [0101, 0301, 0501, 0601, 0106]}
units:
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0203, cf: 1}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0504, cf: 2}
  - {id: DD, side: UN, nation: US, type: dd, hex: 0903, cf: 1}
  - {id: 112, side: Communist, nation: PVA, hex: 0301, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0801, cf: 5, army: 38}
script:
  - predict: A lone US battalion holds 0203. May the 112th march past it, down to 0305?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: A US battalion is too small to have a zone by itself. So are ROK regiments and most of the Allies (8.1.2).
    question: {ask: move, unit: 112, path: [0302, 0303, 0304, 0305], expect: {legal: true}}
  - say: Support units never have one.
    units: [ART1]
  - predict: The 113th takes the coast, past a destroyer. Must it stop?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: Ships are support units, with no zone (12.1.10).
    question: {ask: move, unit: 113, path: [0802, 0803, 0804], expect: {legal: true}}
