format: 1
game: yalu
title: No more running
turn: 7
free: true
ridgway: in-command
map:
  corners: [0101, 0805]
  terrain: {rough: [0101, 0201, 0401, 0501, 0801]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0203, cf: 10}
  - {id: 115, side: Communist, nation: PVA, hex: 0602, cf: 5, army: 39}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0603, cf: 3}
script:
  - say: Ridgway commands, though his second die was a 6. The US 2nd may now fire on a human wave.
    question: {ask: attack, attackers: [US2], targets: [0202], kind: defensive-fire, against: human-wave, expect: {legal: true}}
  - predict: A wave comes at the Turks too. May they fire on it?
    options:
      - {text: "Yes", because: His order reaches US units only.}
      - {text: "No", right: true}
    say: Of the ROK and the Allies, only the two British brigades ever fire on a wave (10.9.4).
    question: {ask: attack, attackers: [Turks], targets: [0602], kind: defensive-fire, against: human-wave, expect: {legal: false}}
  - say: Nor can they run from it. The ban on bug-outs covers the whole UN army (18.3).
    question: {ask: bug-out, unit: Turks, expect: {legal: false}}
