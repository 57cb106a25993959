format: 1
game: yalu
title: The two armies
free: true
map:
  corners: [0101, 0805]
  terrain: {mountain: [0101, 0201, 0301, 0102], rough: [0202, 0302, 0103, 0401, 0104], sea: [0801-0805, 0704, 0705]}
  routes: {road: [[0501, 0502, 0503, 0504, 0505], [0503, 0603]]}
  places: {port: [0603]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0204, cf: 2}
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0305, cf: 0, ma: 2}
  - {id: US2, side: UN, nation: US, hex: 0502, cf: 10}
  - {id: ROK7, side: UN, nation: ROK, hex: 0501, cf: 4}
  - {id: 27BC, side: UN, nation: UK, size: brigade, hex: 0503, cf: 3}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0504, cf: 1}
  - {id: Hun, side: UN, nation: US, type: garrison, size: battalion, hex: 0603, cf: 2, ma: 0}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0602, cf: 1}
  - {id: CA, side: UN, nation: US, type: ca, hex: 0803, cf: 2}
script:
  - say: The 112th is a Chinese (**PVA**) division. Its <from cf=5> is its combat factor, for firing and for being fired on. Its <from ma=6> is its movement points, or MP.
    units: [112]
  - say: North Korean (**NKPA**) divisions are far weaker, at <from cf=2>-<from ma=6>. Their guerrillas cannot fight at all, and only harass the roads.
    units: [NK5, G1]
  - predict: The US 2nd and the South Korean (ROK) 7th are both marked XX. What does that tell you?
    options:
      - {text: They are both divisions, right: true}
      - {text: They are equally strong, because: One is a <from cf=10> and the other a <from cf=4>.}
    say: XX is a division, X a brigade, III a regiment and II a battalion. Size matters for stacking and zones, and the factor for fighting.
    units: [US2, ROK7]
  - say: The other UN nations are the **Allies**. Watch for the British (UK), since several rules give them the same advantages as Americans.
    units: [27BC, RT]
  - say: A **garrison** has no MP. It holds its city, and never marches.
    units: [Hun]
    question: {ask: reach, unit: Hun, expect: {hexes: []}}
  - say: Tanks, guns and ships are **support units**. Their number improves the dice of UN troops, and is not added to the odds (12.1.1).
    units: [TK1, CA]
