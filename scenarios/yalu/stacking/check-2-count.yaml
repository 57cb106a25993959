format: 1
game: yalu
title: Count it up
prompt: Hex 0302 holds a division, a brigade, a regiment, the ROK Marine Corps (KMC), artillery and a garrison. How many divisions is that for stacking?
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201], sea: [0601-0604]}
  places: {city: [0302]}
units:
  - {id: US3, side: UN, nation: US, hex: 0302, cf: 10}
  - {id: 29Br, side: UN, nation: UK, size: brigade, hex: 0302, cf: 4}
  - {id: 17/7, side: UN, nation: US, size: regiment, hex: 0302, cf: 3}
  - {id: KMC, side: UN, nation: ROK, size: regiment, type: marine, hex: 0302, cf: 2}
  - {id: ART2, side: UN, nation: US, type: artillery, size: battalion, hex: 0302, cf: 1}
  - {id: Won, side: UN, nation: US, type: garrison, size: battalion, hex: 0302, cf: 2, ma: 0}
questions:
  - {ask: stack, hex: 0302, expect: {divisions: 2}}
exercise:
  key: divisions
  rules: [7.2.1, 7.2.3, 7.2.4]
  explain: "One division and three thirds: the hex is exactly full."
  hints:
    - Brigades and regiments are a third each. The KMC is a regiment, despite its name.
    - Two of the six counters are free.
  wrong:
    - {answer: 20/9, because: Artillery and garrisons take no room (7.2.4).}
