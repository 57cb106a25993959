format: 1
game: inchon
title: A storm, and a bombed road
options: [16.3, 16.6]
turn: 11
side: NKPA
phase: shock-removal
phases: 8
inchon-taken: 1
map:
  corners: [0101, 0805]
  terrain: {deep-sea: [0101-0105], urban: [0202, 0704], hill: [0501, 0601, 0802]}
  routes: {road: [[0202, 0302, 0403, 0503, 0604, 0704, 0705]]}
  places: {inchon: [0202], suwon: [0704]}
  labels: {0202: Inchon, 0704: Suwon}
control: {UN: [0202]}
units:
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0403, cf: 6, pr: 4, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0704, cf: 5, pr: 3, ma: 8}
schedule:
  - {name: The 185th Engineer Battalion, by: inchon, after: 11, units: [{id: 185/19, side: UN, type: engineer, hex: 0202, cf: 3, ma: 10}]}
  - {name: The 107th Tank Regiment, by: roll, turn: 7, units: [{id: 1/107, side: NKPA, type: armor, formation: 105-tank, hex: 0704, cf: 4, pr: 4, ma: 12}]}
script:
  - say: With 16.3, every turn after the first opens with a **weather** roll. It is bad on a 6, or on a 5 or 6 if the last turn was bad. Turn 12 brings a storm.
    play: [{roll: 6}]
    question: {ask: weather, expect: {chance: 1/3}}
  - predict: The UN's air points are halved, and the 187th may not come. A +11 engineer was due today. When does it land?
    options:
      - {text: Turn 12, because: Ships cannot unload in a storm.}
      - {text: Turn 13, right: true}
    say: UN arrivals come a turn **later**, all but the Missouri. The NKPA's come a turn **sooner**, safe from air attack (16.3E).
    play: [done]
    question: {ask: arrival, unit: 185/19, expect: {turn: 13}}
  - say: The 105th Tank Division gains too. Its number, <from turn-track=2> on our track, is 1 higher for this turn.
    question: {ask: 105th, expect: {roll: 3}}
    hexes: [0704]
  - say: With 16.6 the UN can answer. Every full **10 air points** sent against the Suwon road in its Combat Phase take 1 off the number. Today that is all it has.
    play: [{do: interdict, number: 10}]
    question: {ask: 105th, expect: {roll: 2}}
