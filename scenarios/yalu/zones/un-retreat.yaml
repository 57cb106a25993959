format: 1
game: yalu
title: Two doors, one open
free: true
show: [communist-zones]
map:
  corners: [0101, 0705]
  terrain: {rough: [0201, 0302, 0202, 0605], mountain: [0101, 0701]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0404, cf: 4}
  - {id: 27BC, side: UN, nation: UK, size: brigade, hex: 0503, cf: 3}
script:
  - predict: Zones surround the US 9th. If it must retreat, may it pass through the ROK 7th in 0404?
    options:
      - {text: "Yes, a friend holds the hex", because: "For retreats, only some friends count."}
      - {text: "No", right: true}
    say: A Communist zone still covers a hex held only by ROK troops, or by Allies other than the British (8.2.4).
    question: {ask: retreat, unit: 9/2, path: [0404, 0405], expect: {open: false}}
  - say: A **US or UK** unit does hold its hex open, for anyone on the UN side.
    question: {ask: retreat, unit: 9/2, path: [0503, 0602], expect: {open: true}}
