format: 1
game: yalu
title: The same trap, reversed
free: true
show: [un-zones]
map:
  corners: [0101, 0705]
  terrain: {rough: [0201, 0302, 0202, 0605], mountain: [0101, 0701]}
units:
  - {id: NK5, side: Communist, nation: NKPA, hex: 0403, cf: 2}
  - {id: ROK8, side: UN, nation: ROK, hex: 0303, cf: 4}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0504, cf: 3}
  - {id: 58, side: Communist, nation: PVA, hex: 0402, cf: 4, army: 20}
  - {id: 59, side: Communist, nation: PVA, hex: 0404, cf: 4, army: 20}
script:
  - say: For the Communists, what matters is **whose zone** it is. The 58th holds 0402 open against a ROK zone (8.2.5).
    question: {ask: retreat, unit: NK5, path: [0402, 0401], expect: {open: true}}
  - predict: The 59th stands in 0404, in an American zone. Is that way closed?
    options:
      - {text: "Yes", right: true}
      - {text: "No, a friend holds the hex", because: A US or UK zone is stronger.}
    say: A US or UK zone bars a retreat even through a hex that Communists hold.
    question: {ask: retreat, unit: NK5, path: [0404, 0405], expect: {open: false}}
