format: 1
game: yalu
title: Who has a zone?
free: true
show: [un-zones]
map:
  corners: [0101, 0805]
  terrain: {mountain: [0201, 0301, 0302], rough: [0202, 0401, 0102, 0701]}
  hexsides: {reservoir: [0303/0402, 0302/0402]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0303, cf: 3}
  - {id: 1/23/2, side: UN, nation: US, size: battalion, hex: 0703, cf: 1}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0705, cf: 1}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0801, cf: 1}
script:
  - say: "The US 9th Regiment controls the hexes round it: its **zone of control**, or ZOC. Mountains do not stop it, but a reservoir or estuary does (8.2.1)."
    question: {ask: zoc, side: UN, expect: {hexes: [0202, 0203, 0302, 0304, 0403]}}
  - say: "Small units have no zone: US battalions, ROK regiments and battalions, and Allies other than British, Canadians and Turks (8.1.2)."
    units: [1/23/2, RT]
  - predict: The tanks join the US battalion. Do the two of them make a zone?
    options:
      - {text: "No", right: true}
      - {text: "Yes, two units do", because: Support units never count toward one.}
    say: Support units, guerrillas and neutralized units have no zone, and cannot help to make one.
    play: [{do: move, units: [TK1], hexes: [0802, 0703]}]
    question: {ask: zoc, side: UN, expect: {hexes: [0202, 0203, 0302, 0304, 0403]}}
  - say: But **two small combat units** together do have one (8.1.3). The Thais make the difference.
    play: [{do: move, units: [RT], hexes: [0704, 0703]}]
    question: {ask: zoc, side: UN, expect: {hexes: [0202, 0203, 0302, 0304, 0403, 0602, 0603, 0702, 0704, 0802, 0803]}}
